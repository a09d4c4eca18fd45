import type { ApiCall } from '@haat/shared-contracts/api/call';
import { route } from '../routing/route';
import { operationOf } from './operations';

function describeCall(fields: Partial<ApiCall>) {
  const call: ApiCall = { method: 'POST', path: '/api/notes', access: 'admin', summary: 'Notes', ...fields };
  return operationOf(
    route(call, () => Promise.resolve('')),
    {},
  );
}

test('a rate limit shows with its figures and its 429', () => {
  const { description, responses } = describeCall({
    rateLimit: { what: 'notes', minutes: 15, counts: 'successes', perAccount: 20, perNetwork: 500 },
  });
  expect(description).toBe('Admin. Limit on successful calls in 15 min: 20 per account, 500 per network.');
  expect(responses).toHaveProperty('429');
  expect(describeCall({}).responses).not.toHaveProperty('429');
});

test('a call that creates takes an Idempotency-Key, and an edit takes basedOn', () => {
  const create = describeCall({ creates: true });
  expect(create.parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header', required: false }]);
  expect(create.requestBody).toBeUndefined();

  const edit = describeCall({ method: 'DELETE' });
  expect(edit.parameters).toEqual([]);
  expect(edit.requestBody?.content['application/json']?.schema.properties).toHaveProperty('basedOn');
});
