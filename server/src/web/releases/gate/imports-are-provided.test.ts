import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { importsAreProvided } from './imports-are-provided';

const shell = madeUpBuild('shell', { provides: { react: { version: '19.0.0', exports: ['useState'] } } });
const problemsFor = (module: string, ...imports: string[]) =>
  problemsOf(importsAreProvided, [
    shell,
    madeUpBuild('mfe-offers', { requires: { [module]: { range: '*', imports } } }),
  ]);

test('refuses an export or a module that the shell does not share', () => {
  expect(problemsFor('react', 'useState')).toEqual([]);
  expect(problemsFor('react', 'useState', 'useLater')).toEqual([
    expect.stringContaining('imports useLater from react'),
  ]);
  expect(problemsFor('rxjs')).toEqual([expect.stringContaining('imports rxjs')]);
});
