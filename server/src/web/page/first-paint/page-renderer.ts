import { createHash } from 'node:crypto';
import type { ApiAnswer, Painted, RenderRequest } from '@haat/shared-contracts/page/first-paint';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { nameOf, type Release } from '../../releases/release';
import { causeOf } from '../../../platform/errors/operator-error';
import type { Runtime } from '../../../platform/runtime/runtime';
import { askAsVisitor } from './ask-as-visitor';
import { inlineSheets, type InlineSheet } from './inline-sheets';
import { readReleaseText } from './read-release-text';
import { readResult } from './read-result';
import { createSandbox, type Script } from './sandbox';

export type Subject = Omit<RenderRequest, 'answers'>;

export interface Painting extends Painted {
  sheets: InlineSheet[];
}

/** With the style sheets among `files`. Undefined when the release cannot draw it now. It never rejects. */
export type PageRenderer = (
  release: Release,
  subject: Subject,
  files: string[],
) => Promise<Painting | undefined>;

type Answers = RenderRequest['answers'];

interface Kept {
  painted: Painted;
  /** The calls that it was drawn from, and the hash of their answers. */
  calls: string[];
  hash: string;
}

const MAX_ROUNDS = 5;
/** Past this many at once, a page would wait longer than the browser takes to draw it. */
const MAX_AT_ONCE = 16;
const KEPT_CHARACTERS = 4_000_000;
/** A renderer that fails three times running is left alone for a while, so that it costs visitors no wait. */
const REST = { failures: 3, ms: 30_000 };

function hashOf(answers: Answers): string {
  return createHash('sha256').update(JSON.stringify(answers)).digest('base64');
}

/** A drawing is reused only while the API still gives the very answers that it was drawn from, so none is ever stale. */
export function createPageRenderer(app: FastifyInstance, runtime: Runtime): PageRenderer {
  const sandbox = createSandbox();
  const scripts = new LRUCache<string, Script, Release>({
    max: 12,
    fetchMethod: async (name, _stale, { context }) => ({
      name,
      source: await readReleaseText(runtime, context, context.description.render ?? ''),
    }),
  });
  const sheetsOf = inlineSheets(runtime);
  const kept = new LRUCache<string, Kept>({ maxSize: KEPT_CHARACTERS });
  const failures = new LRUCache<string, number>({ max: 100, ttl: REST.ms });
  let underWay = 0;
  app.addHook('onClose', () => sandbox.close());

  async function ask(calls: string[]): Promise<Answers> {
    const answered = calls.map(async (url): Promise<[string, ApiAnswer]> => [
      url,
      await askAsVisitor(app, url),
    ]);
    return Object.fromEntries(await Promise.all(answered));
  }

  async function paint(release: Release, subject: Subject): Promise<Painted | undefined> {
    const key = JSON.stringify([release.id, subject]);
    const earlier = kept.get(key);
    const answers = await ask(earlier?.calls ?? []);
    if (earlier?.hash === hashOf(answers)) return earlier.painted;
    const script = await scripts.forceFetch(release.id, { context: release });
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (Object.values(answers).some(({ status }) => status >= 500)) return undefined;
      const json = await sandbox.run(script, JSON.stringify({ ...subject, answers }));
      const result = readResult(json);
      if ('html' in result) {
        const entry = { painted: result, calls: Object.keys(answers), hash: hashOf(answers) };
        kept.set(key, entry, { size: key.length + json.length });
        return result;
      }
      Object.assign(answers, await ask(result.needs));
    }
    throw new Error(`It still wanted data after ${MAX_ROUNDS} rounds`);
  }

  return async (release, subject, files) => {
    if (underWay >= MAX_AT_ONCE || (failures.get(release.id) ?? 0) >= REST.failures) return undefined;
    underWay += 1;
    try {
      const painted = await paint(release, subject);
      const sheets = await sheetsOf(release, files);
      failures.delete(release.id);
      return painted && { ...painted, sheets };
    } catch (error) {
      failures.set(release.id, (failures.get(release.id) ?? 0) + 1);
      app.log.error(`${nameOf(release)} did not render ${subject.pattern}: ${causeOf(error)}`);
      return undefined;
    } finally {
      underWay -= 1;
    }
  };
}
