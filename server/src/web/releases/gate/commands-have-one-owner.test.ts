import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { commandsHaveOneOwner } from './commands-have-one-owner';

const none = { publishes: {}, subscribes: {}, sends: {}, handles: {} };
const add = { 'cart:add': { type: 'object', optional: false, nullable: false } };
const sender = madeUpBuild('mfe-catalog', { events: { ...none, sends: add } });
const owner = (name: string, services = ['./service']) =>
  madeUpBuild(name, { services, events: { ...none, handles: add } });

test('accepts a command with one owner', () => {
  expect(problemsOf(commandsHaveOneOwner, [sender, owner('mfe-cart')])).toEqual([]);
});

test('refuses a command whose owner has dropped its service', () => {
  expect(problemsOf(commandsHaveOneOwner, [sender, owner('mfe-cart', [])], [owner('mfe-cart')])).toEqual([
    expect.stringContaining('mfe-cart would no longer handle'),
  ]);
});

test('refuses a second owner', () => {
  expect(problemsOf(commandsHaveOneOwner, [owner('mfe-cart'), owner('mfe-offers')])).toContainEqual(
    expect.stringContaining('both handle cart:add'),
  );
});
