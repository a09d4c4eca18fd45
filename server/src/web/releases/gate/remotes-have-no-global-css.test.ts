import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { remotesHaveNoGlobalCss } from './remotes-have-no-global-css';

const problemsFor = (name: string, globalCss: string[]) =>
  problemsOf(remotesHaveNoGlobalCss, [madeUpBuild(name, { globalCss })]);

test('only the shell may have global selectors', () => {
  expect(problemsFor('shell', ['h1'])).toEqual([]);
  expect(problemsFor('mfe-offers', [])).toEqual([]);
  expect(problemsFor('mfe-offers', ['h1', 'body', 'h1'])).toEqual([expect.stringContaining(': h1, body.')]);
});
