import { connectBus } from '@haat/shared-contracts/browser/bus';
import { guardBus } from './guard-bus';

const shape = (type: string, more = {}) => ({ type, optional: false, nullable: false, ...more });
const fields = {
  kind: shape('string', { oneOf: ['info'] }),
  text: shape('string'),
  ids: shape('array', { optional: true, items: shape('number') }),
};
const notice = { notice: shape('object', { fields }) };
const none = { publishes: {}, subscribes: {}, sends: {}, handles: {} };
const [heard, refused] = [jest.fn(), jest.fn()];

guardBus({ shell: { ...none, handles: notice }, offers: { ...none, sends: notice }, points: none }, refused);
connectBus('shell').handle('notice', heard);

beforeEach(() => {
  jest.clearAllMocks();
  jest.spyOn(console, 'error').mockImplementation();
});

test('a declared event that fits is delivered, further fields and all', () => {
  const payload = { kind: 'info', text: '', ids: [1], more: true };
  for (const bundle of ['offers', undefined]) connectBus(bundle).send('notice', payload);
  expect([heard.mock.calls, refused.mock.calls]).toEqual([[[payload], [payload]], []]);
});

const circular: Record<string, unknown> = {};
circular.text = circular;

test.each([
  [{ kind: 'info', text: { en: 'Hello' } }, 'payload.text does not fit the schema of shell'],
  [{ kind: 'loud', text: '' }, 'payload.kind'],
  [{ kind: 'info', text: '', ids: [NaN] }, 'payload.ids[]'],
  [[], 'payload does not fit'],
  [undefined, 'payload does not fit'],
  [circular, 'circular'],
])('a payload that does not fit is dropped, and reported against its sender: %#', (payload, words) => {
  connectBus('offers').send('notice', payload);
  expect(heard).not.toHaveBeenCalled();
  expect(refused.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringContaining(words) }), 'offers'],
  ]);
});

test('a bundle can neither send nor take what it has not declared', () => {
  connectBus('points').send('notice', { kind: 'info', text: '' });
  connectBus('points').subscribe('notice', heard);
  connectBus().publish('notice', { kind: 'info', text: '' });
  expect(heard).not.toHaveBeenCalled();
  expect(refused).toHaveBeenCalledTimes(3);
});
