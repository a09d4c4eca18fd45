import { createHash } from 'node:crypto';
import type { Painted, RenderRequest } from '@haat/shared-contracts/page/first-paint';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { causeOf } from '../../../platform/errors/operator-error';
import type { Runtime } from '../../../platform/runtime/runtime';
import { nameOf, type Release } from '../../releases/release';
import { inlineSheets, type InlineSheet } from './inline-sheets';
import { readReleaseText } from './read-release-text';
import { fetchAnswers, renderWithData, type Answers } from './render-with-data';
import { createSandbox, type Script } from './sandbox';

export type RenderTarget = Omit<RenderRequest, 'answers'>;

export interface RenderedPage extends Painted {
  sheets: InlineSheet[];
}

export interface PageRenderer {
  /** Renders a module, and inlines the style sheets among `files`. It resolves to undefined on any failure. */
  render(release: Release, target: RenderTarget, files: string[]): Promise<RenderedPage | undefined>;
  /** Loads the release's script and runs it once, with no data, so that a visitor does not wait for either. */
  warm(release: Release, target: RenderTarget): Promise<void>;
  hasLoaded(release: Release): boolean;
}

interface CachedPage {
  painted: Painted;
  /** The API calls that it was rendered from, and the hash of their replies. */
  calls: string[];
  hash: string;
}

/** Past this many renders at once, waiting would take longer than rendering in the browser. */
const MAX_CONCURRENT = 16;
const MAX_CACHED_CHARACTERS = 4_000_000;
/** A renderer that keeps failing is skipped for a while, so that visitors do not wait for it. */
const BACK_OFF = { failures: 3, ms: 30_000 };

function hashOf(answers: Answers): string {
  return createHash('sha256').update(JSON.stringify(answers)).digest('base64');
}

/** A cached page is reused only if its API calls still give the same replies, so it is never stale. */
export function createPageRenderer(app: FastifyInstance, runtime: Runtime): PageRenderer {
  const sandbox = createSandbox();
  const scripts = new LRUCache<string, Script, Release>({
    max: 12,
    fetchMethod: async (name, _stale, { context }) => ({
      name,
      source: await readReleaseText(runtime, context, context.description.render ?? ''),
    }),
  });
  const readSheets = inlineSheets(runtime);
  const cache = new LRUCache<string, CachedPage>({ maxSize: MAX_CACHED_CHARACTERS });
  const failures = new LRUCache<string, number>({ max: 100, ttl: BACK_OFF.ms });
  let inProgress = 0;
  app.addHook('onClose', () => sandbox.close());

  async function paint(release: Release, target: RenderTarget): Promise<Painted | undefined> {
    const key = JSON.stringify([release.id, target]);
    const earlier = cache.get(key);
    const answers = await fetchAnswers(app, earlier?.calls ?? []);
    if (earlier?.hash === hashOf(answers)) return earlier.painted;
    const script = await scripts.forceFetch(release.id, { context: release });
    const painted = await renderWithData(app, (request) => sandbox.run(script, request), {
      ...target,
      answers,
    });
    if (painted) {
      const entry = { painted, calls: Object.keys(answers), hash: hashOf(answers) };
      cache.set(key, entry, { size: key.length + JSON.stringify(painted).length });
    }
    return painted;
  }

  const render: PageRenderer['render'] = async (release, target, files) => {
    if (inProgress >= MAX_CONCURRENT || (failures.get(release.id) ?? 0) >= BACK_OFF.failures)
      return undefined;
    inProgress += 1;
    try {
      const painted = await paint(release, target);
      const sheets = await readSheets(release, files);
      failures.delete(release.id);
      return painted && { ...painted, sheets };
    } catch (error) {
      failures.set(release.id, (failures.get(release.id) ?? 0) + 1);
      app.log.error(`${nameOf(release)} did not render ${target.pattern}: ${causeOf(error)}`);
      return undefined;
    } finally {
      inProgress -= 1;
    }
  };

  const warm: PageRenderer['warm'] = async (release, target) => {
    try {
      const script = await scripts.forceFetch(release.id, { context: release });
      await sandbox.run(script, JSON.stringify({ ...target, answers: {} }));
    } catch {
      // The server may only be stopping. A real fault is logged by the first page that needs this renderer.
    }
  };

  return { render, warm, hasLoaded: ({ id }) => sandbox.hasLoaded(id) };
}
