import { nameOf } from '../release';
import { entriesOf, remotesOf, shellOf, type Rule } from './composition';

export const importsAreProvided: Rule = (composition) => {
  const shell = shellOf(composition);
  return entriesOf(remotesOf(composition), ({ requires }) => requires).flatMap(({ release, name, value }) => {
    const provided = shell?.description.provides[name];
    const missing = value.imports.filter((each) => !provided?.exports.includes(each));
    if (provided && missing.length === 0) return [];
    const what = missing.length > 0 ? `${missing.join(', ')} from ${name}` : name;
    return {
      problem: `${nameOf(release)} imports ${what}, which ${shell ? nameOf(shell) : 'a shop with no shell'} does not provide.`,
      remedy: `Release a shell that provides it first, or a ${release.description.name} that does without it.`,
    };
  });
};
