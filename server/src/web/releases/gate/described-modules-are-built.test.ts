import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { describedModulesAreBuilt } from './described-modules-are-built';

test('names each page or service that the build lacks', () => {
  const problemsWith = (modules: Record<string, string[]>) =>
    problemsOf(describedModulesAreBuilt, [
      madeUpBuild('mfe-offers', {
        routes: [{ path: '/offers', access: 'public', module: './page' }],
        services: ['./service'],
        modules,
      }),
    ]);
  expect(problemsWith({ './page': [], './service': [] })).toEqual([]);
  expect(problemsWith({})).toEqual([expect.stringContaining('./page'), expect.stringContaining('./service')]);
});
