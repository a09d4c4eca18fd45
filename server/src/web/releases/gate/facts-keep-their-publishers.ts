import { nameOf, type Release } from '../release';
import { entriesOf, type Rule } from './composition';

function publisherOf(releases: Release[], fact: string): string | undefined {
  return releases.find(({ description }) => Object.hasOwn(description.events.publishes, fact))?.description
    .name;
}

/** A bundle may subscribe to an event that has no publisher yet, but may not lose a publisher that it has. */
export const factsKeepTheirPublishers: Rule = ({ releases, before }) =>
  entriesOf(releases, ({ events }) => events.subscribes).flatMap(({ release, name }) => {
    const former = publisherOf(before, name);
    if (!former || publisherOf(releases, name)) return [];
    return {
      problem: `${nameOf(release)} subscribes to ${name}, which ${former} would no longer publish.`,
      remedy: `Keep publishing it until ${release.description.name} has stopped subscribing.`,
    };
  });
