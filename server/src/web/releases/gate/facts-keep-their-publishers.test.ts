import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { factsKeepTheirPublishers } from './facts-keep-their-publishers';

const none = { publishes: {}, subscribes: {}, sends: {}, handles: {} };
const count = { 'cart:count': { type: 'number', optional: false, nullable: false } };
const subscriber = madeUpBuild('shell', { events: { ...none, subscribes: count } });
const publisher = madeUpBuild('mfe-cart', { events: { ...none, publishes: count } });

test('accepts a subscriber to a fact that has no publisher yet', () => {
  expect(problemsOf(factsKeepTheirPublishers, [subscriber])).toEqual([]);
});

test("refuses to take away a subscriber's publisher", () => {
  expect(problemsOf(factsKeepTheirPublishers, [subscriber, publisher], [publisher])).toEqual([]);
  expect(problemsOf(factsKeepTheirPublishers, [subscriber], [publisher])).toEqual([
    expect.stringContaining('mfe-cart would no longer publish'),
  ]);
});
