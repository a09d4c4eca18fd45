import type { Finding } from '@haat/shared-contracts/releases/overview';
import { Refusal } from '../../../platform/errors/refusal';
import type { LiveReleases } from '../live-releases';
import type { Release } from '../release';
import { apiVersionIsInRange } from './api-version-is-in-range';
import { commandsHaveOneOwner } from './commands-have-one-owner';
import type { Composition, Rule } from './composition';
import { describedModulesAreBuilt } from './described-modules-are-built';
import { factsKeepTheirPublishers } from './facts-keep-their-publishers';
import { importsAreProvided } from './imports-are-provided';
import { payloadsFitTheirListeners } from './payloads-fit-their-listeners';
import { remotesHaveNoGlobalCss } from './remotes-have-no-global-css';
import { routesDoNotClash } from './routes-do-not-clash';
import { sharedVersionsAreInRange } from './shared-versions-are-in-range';
import { sizesAreWithinBudget } from './sizes-are-within-budget';
import { slotsFitTheirWidgets } from './slots-fit-their-widgets';
import { slotsHaveOneOwner } from './slots-have-one-owner';

const RULES: Record<string, Rule> = {
  'shared-versions-are-in-range': sharedVersionsAreInRange,
  'api-version-is-in-range': apiVersionIsInRange,
  'imports-are-provided': importsAreProvided,
  'routes-do-not-clash': routesDoNotClash,
  'commands-have-one-owner': commandsHaveOneOwner,
  'payloads-fit-their-listeners': payloadsFitTheirListeners,
  'facts-keep-their-publishers': factsKeepTheirPublishers,
  'slots-have-one-owner': slotsHaveOneOwner,
  'slots-fit-their-widgets': slotsFitTheirWidgets,
  'described-modules-are-built': describedModulesAreBuilt,
  'remotes-have-no-global-css': remotesHaveNoGlobalCss,
  'sizes-are-within-budget': sizesAreWithinBudget,
};

/** The release that each named bundle would get. Null takes the bundle out of the shop. */
export type Change = Map<string, Release | null>;

export function applyChange(releases: Release[], change: Change): Release[] {
  const kept = releases.filter(({ description }) => !change.has(description.name));
  const added = [...change.values()].filter((release) => release !== null);
  return [...kept, ...added].sort((a, b) => a.description.name.localeCompare(b.description.name));
}

/** Canaries are assigned independently, so a browser may get any combination of them. */
function canaryCombinations({ live, canaries }: LiveReleases): Release[][] {
  return canaries.reduce(
    (sets, { release }) =>
      sets.flatMap((set) => [set, applyChange(set, new Map([[release.description.name, release]]))]),
    [applyChange(live, new Map())],
  );
}

function findingsOf(composition: Composition): Finding[] {
  return Object.entries(RULES).flatMap(([rule, check]) =>
    check(composition).map((violation) => ({ rule, ...violation })),
  );
}

/** What the change would break for any browser. A problem that exists already does not block it. */
export function runGate(current: LiveReleases, change: Change, listingPaths: string[]): Finding[] {
  const findings = canaryCombinations(current).flatMap((before) => {
    const known = findingsOf({ releases: before, before, listingPaths }).map(({ problem }) => problem);
    const after = findingsOf({ releases: applyChange(before, change), before, listingPaths });
    return after.filter(({ problem }) => !known.includes(problem));
  });
  return [...new Map(findings.map((finding) => [finding.problem, finding])).values()];
}

export function listFindings(findings: Finding[]): string {
  return findings.map(({ problem, remedy }) => `- ${problem} ${remedy}`).join('\n');
}

export function refuseOn(findings: Finding[]): void {
  if (findings.length > 0)
    throw new Refusal(409, `The gate refuses this:\n${listFindings(findings)}`, { findings });
}
