/** `npm run bench -- [NAME...] [--rivals] [--plot]`: runs the benchmarks one after another, and prints their figures. */

import os from 'node:os';
import { benchGrowth } from './api/growth';
import { benchOffers } from './api/offers';
import { benchApi } from './api/throughput';
import { benchFirstRelease } from './first-release';
import { benchHotReload } from './hot-reload';
import { tabulate, type Figure } from './measure';
import { benchInteractions } from './pages/interactions';
import { benchJourney, benchNewPhotographs } from './pages/journey';
import { benchFederation, benchPageLoads } from './pages/page-loads';
import { benchReturning } from './pages/returning';
import { writePlot } from './plot';
import { benchReleasing } from './releasing';
import { benchRelevance } from './relevance/relevance';
import { benchSearch } from './search';
import { benchImporting } from './importing';
import { benchDashboard } from './dashboard';
import { removeSeeds } from './seeded-shop';
import { benchStarting } from './starting';

const BENCHMARKS: Record<string, () => Promise<Figure[]>> = {
  pages: benchPageLoads,
  journey: benchJourney,
  photographs: benchNewPhotographs,
  federation: benchFederation,
  interactions: benchInteractions,
  returning: benchReturning,
  api: benchApi,
  offers: benchOffers,
  growth: benchGrowth,
  search: benchSearch,
  importing: benchImporting,
  dashboard: benchDashboard,
  starting: benchStarting,
  'first-release': benchFirstRelease,
  releasing: benchReleasing,
  'hot-reload': benchHotReload,
};

async function main(names: string[]): Promise<void> {
  console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    const benchmark = BENCHMARKS[name];
    if (!benchmark)
      throw new Error(`There is no benchmark ${name}. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
    const figures = await benchmark();
    console.log(`\n${name}\n\n${tabulate(figures)}`);
    if (process.argv.includes('--plot')) writePlot(name, figures);
  }
}

const args = process.argv.slice(2);
// This one needs a catalogue, so it runs alone and reads its own arguments.
const running =
  args[0] === 'relevance'
    ? benchRelevance(args.slice(1))
    : main(args.filter((word) => !['--rivals', '--plot'].includes(word)));

running
  .catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(removeSeeds);
