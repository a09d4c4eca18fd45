import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Runtime } from '../../../platform/runtime/runtime';
import { readLiveReleases } from '../../releases/live-releases';
import type { Release } from '../../releases/release';
import { readShopInfo } from '../shop-info';
import { readSamples, samplePages, type Samples } from './sample-pages';

/** A renderer that hangs, or whose host is slow, holds up a start or a release for no longer than this. */
const MAX_WAIT_MS = 3_000;

/** Loads the renderers of the live releases and canaries, and of one that is about to join them. */
export async function warmRenderers(app: FastifyInstance, runtime: Runtime, next?: Release): Promise<void> {
  if (runtime.settings.renderMs === 0) return;
  const { live, canaries } = await readLiveReleases(runtime.db);
  const releases = [...(next ? [next] : []), ...live, ...canaries.map(({ release }) => release)];
  // What is drawn is thrown away, so any origin will do.
  const visit = { origin: 'http://localhost', shop: await readShopInfo(runtime), widgets: [] };

  async function warmEach(): Promise<void> {
    let samples: Samples | undefined;
    for (const release of releases) {
      // Checked in the loop, because loading one script can restart the sandbox, which unloads the others.
      if (!release.description.render || app.pageRenderer.hasLoaded(release)) continue;
      samples ??= await readSamples(runtime.db);
      const [page] = samplePages(release, samples);
      if (page) await app.pageRenderer.warm(release, { ...visit, ...page });
    }
  }
  await Promise.race([warmEach(), pause(MAX_WAIT_MS, undefined, { ref: false })]);
}
