import { packageOf } from '@haat/shared-contracts/releases/release-file';
import satisfies from 'semver/functions/satisfies';
import { nameOf } from '../release';
import { entriesOf, remotesOf, shellOf, type Rule } from './composition';

export const sharedVersionsAreInRange: Rule = (composition) => {
  const shell = shellOf(composition);
  if (!shell) return [];
  return entriesOf(remotesOf(composition), ({ requires }) => requires).flatMap(({ release, name, value }) => {
    const version = shell.description.provides[name]?.version;
    if (!version || satisfies(version, value.range)) return [];
    return {
      problem: `${nameOf(release)} needs ${packageOf(name)} ${value.range}, and ${nameOf(shell)} provides ${version}.`,
      remedy: `First release ${release.description.name} with a range that takes both versions, and then the shell.`,
    };
  });
};
