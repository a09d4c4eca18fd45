import satisfies from 'semver/functions/satisfies';
import { nameOf } from '../release';
import { entriesOf, remotesOf, shellOf, type Rule } from './composition';

/** The contracts' modules are released as one package, and so are React's. */
function packageOf(module: string): string {
  return module.split('/', module.startsWith('@') ? 2 : 1).join('/');
}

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
