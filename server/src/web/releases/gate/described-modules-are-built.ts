import { nameOf } from '../release';
import type { Rule } from './composition';

export const describedModulesAreBuilt: Rule = ({ releases }) =>
  releases.flatMap((release) => {
    const { routes, services, widgets = [], modules } = release.description;
    return [...[...routes, ...widgets].map(({ module }) => module), ...services]
      .filter((module) => !Object.hasOwn(modules, module))
      .map((module) => ({
        problem: `The description of ${nameOf(release)} names ${module}, which its build lacks.`,
        remedy: 'Add that module with a default export, or take it out of src/description.ts.',
      }));
  });
