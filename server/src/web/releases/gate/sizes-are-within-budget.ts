import { weightKb } from '@haat/shared-contracts/releases/release-file';
import { nameOf, type Release } from '../release';
import { remotesOf, shellOf, type Composition, type Violation, type Rule } from './composition';

/** The JavaScript that a first visit to a public page may cost, in KB of brotli. No team can raise it. */
const FIRST_VISIT_KB = 200;

/** What a release adds to a page: its entry, its services, and the page's module if it is the owner. */
function scriptKb({ description }: Release, pageModule?: string): number {
  const modules = [...description.services, ...(pageModule ? [pageModule] : [])];
  const files = new Set([
    description.entry,
    ...modules.flatMap((module) => description.modules[module] ?? []),
  ]);
  return weightKb(
    description,
    [...files].filter((file) => file.endsWith('.js')),
  );
}

function heavyFirstVisits(composition: Composition): Violation[] {
  const shell = shellOf(composition);
  const onEveryPage = [
    ...(shell ? [shell] : []),
    ...remotesOf(composition).filter(({ description }) => description.services.length > 0),
  ];
  return composition.releases.flatMap((owner) =>
    owner.description.routes
      .filter(({ access }) => access === 'public')
      .flatMap(({ path, module }) => {
        const parts = [...new Set([...onEveryPage, owner])].map((release) => ({
          release,
          kb: scriptKb(release, release === owner ? module : undefined),
        }));
        if (parts.reduce((sum, { kb }) => sum + kb, 0) <= FIRST_VISIT_KB) return [];
        const shares = parts.map(({ release, kb }) => `${kb.toFixed(1)} KB from ${nameOf(release)}`);
        return {
          problem: `A first visit to ${path} would pass the shop's ${FIRST_VISIT_KB} KB of JavaScript: ${shares.join(', ')}.`,
          remedy: 'Load what the page does not need at once with import().',
        };
      }),
  );
}

export const sizesAreWithinBudget: Rule = (composition) => [
  ...composition.releases
    .filter(({ description }) => weightKb(description) > description.budgetKb)
    .map((release) => ({
      problem: `${nameOf(release)} weighs ${weightKb(release.description).toFixed(1)} KB, and its budget is ${release.description.budgetKb} KB.`,
      remedy: 'Make it lighter, or raise `budgetKb` in src/description.ts.',
    })),
  ...heavyFirstVisits(composition),
];
