import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { nameOf, type Release } from '../release';
import { entriesOf, type Rule } from './composition';

/** A remote handles commands in a service, so without one it owns none. */
function ownersOf(releases: Release[], command: string): Release[] {
  return releases.filter(
    ({ description: { name, services, events } }) =>
      Object.hasOwn(events.handles, command) && (name === SHELL || services.length > 0),
  );
}

export const commandsHaveOneOwner: Rule = ({ releases, before }) => {
  const orphaned = entriesOf(releases, ({ events }) => events.sends)
    .filter(({ name }) => ownersOf(releases, name).length === 0)
    .map(({ release, name }) => {
      const former = ownersOf(before, name)[0]?.description.name;
      return {
        problem: `${nameOf(release)} sends ${name}, which ${former ? `${former} would no longer handle` : 'no bundle handles'}.`,
        remedy: former
          ? `Keep handling it in a service until ${release.description.name} has stopped sending it.`
          : 'Release the bundle that handles it first.',
      };
    });
  const contested = entriesOf(releases, ({ events }) => events.handles)
    .map(({ name }) => ({ name, owners: ownersOf(releases, name) }))
    .filter(({ owners }) => owners.length > 1)
    .map(({ name, owners }) => ({
      problem: `${owners.map(nameOf).join(' and ')} both handle ${name}.`,
      remedy: 'A command has one owner, so give the new one another name.',
    }));
  return [...orphaned, ...contested];
};
