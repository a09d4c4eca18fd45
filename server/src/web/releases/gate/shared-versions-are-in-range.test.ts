import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { sharedVersionsAreInRange } from './shared-versions-are-in-range';

const shell = madeUpBuild('shell', { provides: { react: { version: '19.1.0', exports: [] } } });
const problemsFor = (range: string) =>
  problemsOf(sharedVersionsAreInRange, [
    shell,
    madeUpBuild('mfe-offers', { requires: { react: { range, imports: [] } } }),
  ]);

test("refuses a remote whose range leaves out the shell's version", () => {
  expect(problemsFor('^19.0.0')).toEqual([]);
  expect(problemsFor('^18.0.0')).toEqual([expect.stringMatching(/needs react \^18.0.0, .* provides 19.1.0/)]);
});
