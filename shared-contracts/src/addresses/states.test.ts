import { resolveState, STATES } from './states';

test('knows 28 states and 8 union territories, each by its name and its code', () => {
  expect(STATES).toHaveLength(36);
  for (const state of STATES)
    expect([resolveState(state.name), resolveState(state.code)]).toEqual([state, state]);
});

test.each([
  [' tamilnadu ', '33'],
  ['U.P.', '09'],
  ['Jammu & Kashmir', '01'],
  ['ORISSA', '21'],
  ['महाराष्ट्र', '27'],
])('reads %j as %s', (text, code) => {
  expect(resolveState(text)?.code).toBe(code);
});

test.each(['', '-', 'Mumbai', 'Pradesh', 'Delhi NCR', 'Tamil Nado', '28'])('does not guess at %j', (text) => {
  expect(resolveState(text)).toBeUndefined();
});
