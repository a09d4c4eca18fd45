import { SHELL, weightKb } from '@haat/shared-contracts/releases/release-file';
import { nameOf, type Release } from '../release';
import { slotsOf, widgetsOf, type Composition, type Violation, type Rule } from './composition';

/** The JavaScript that a first visit to a public page may cost, in KB of brotli. No team can raise it. */
const FIRST_VISIT_KB = 200;

/** The modules that a shopper loads with a page, by release: the shell, every service, the page and its widgets. */
function modulesOnPage(
  { releases }: Composition,
  owner: Release,
  pageModule: string,
): Map<Release, string[]> {
  const slots = slotsOf([owner]).filter(({ value }) => value.modules.includes(pageModule));
  const widgets = widgetsOf(releases).filter(
    ({ widget: { slot, access } }) =>
      (access === 'public' || access === 'user') && slots.some(({ name }) => name === slot),
  );
  const parts = releases.map((release) => {
    const modules = [
      ...release.description.services,
      ...(release === owner ? [pageModule] : []),
      ...widgets.filter((each) => each.release === release).map(({ widget }) => widget.module),
    ];
    return [release, modules] as const;
  });
  return new Map(
    parts.filter(([{ description }, modules]) => modules.length > 0 || description.name === SHELL),
  );
}

function scriptKb({ description }: Release, modules: string[]): number {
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
  return composition.releases.flatMap((owner) =>
    owner.description.routes
      .filter(({ access }) => access === 'public')
      .flatMap(({ path, module }) => {
        const parts = [...modulesOnPage(composition, owner, module)].map(([release, modules]) => ({
          release,
          kb: scriptKb(release, modules),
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
