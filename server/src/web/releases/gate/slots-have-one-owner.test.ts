import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { slotsHaveOneOwner } from './slots-have-one-owner';

const offering = (name: string, slot: string) =>
  madeUpBuild(name, {
    slots: { [slot]: { props: { type: 'object', optional: false, nullable: false }, modules: [] } },
  });

test('two bundles cannot offer one slot', () => {
  const catalog = offering('mfe-catalog', 'details');
  expect(problemsOf(slotsHaveOneOwner, [catalog, offering('mfe-offers', 'banner')])).toEqual([]);
  expect(problemsOf(slotsHaveOneOwner, [catalog, offering('mfe-offers', 'details')])).toEqual([
    expect.stringMatching(/mfe-catalog \w+ and mfe-offers \w+ both offer the slot details/),
  ]);
});
