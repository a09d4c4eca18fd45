import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { sizesAreWithinBudget } from './sizes-are-within-budget';

function weighing(name: string, kb: number, fields = {}) {
  const build = madeUpBuild(name, { budgetKb: 500, ...fields });
  for (const file of Object.values(build.description.files)) file.brotliBytes = kb * 1000;
  return build;
}

test("a service counts towards every public page's first visit, whatever budget its team has set", () => {
  const shell = weighing('shell', 150);
  const catalog = weighing('mfe-catalog', 30, {
    routes: [{ path: '/goods', access: 'public', module: './page' }],
  });
  const problemsWith = (kb: number) =>
    problemsOf(sizesAreWithinBudget, [
      shell,
      catalog,
      weighing('mfe-points', kb, { services: ['./service'] }),
    ]);
  expect(problemsWith(20)).toEqual([]);
  expect(problemsWith(21)).toEqual([expect.stringMatching(/\/goods would pass .* 21.0 KB from mfe-points/)]);
});

test("a shopper's widget counts towards the pages that have its slot, and an admin's does not", () => {
  const routes = ['goods', 'help'].map((name) => ({
    path: `/${name}`,
    access: 'public',
    module: `./${name}`,
  }));
  const catalog = weighing('mfe-catalog', 180, { routes, slots: { details: { modules: ['./goods'] } } });
  const problemsWith = (access: string) =>
    problemsOf(sizesAreWithinBudget, [
      catalog,
      weighing('mfe-offers', 21, { widgets: [{ slot: 'details', module: './badge', access }] }),
    ]);
  expect(problemsWith('user')).toEqual([
    expect.stringMatching(/\/goods would pass .* 21.0 KB from mfe-offers/),
  ]);
  expect(problemsWith('admin')).toEqual([]);
});
