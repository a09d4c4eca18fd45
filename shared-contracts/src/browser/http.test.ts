import { AxiosError } from 'axios';
import { client } from '../host/client';
import { writeToken } from '../host/session-store';
import { callAsUser, callAsVisitor } from './http';

const sent = [];

beforeEach(() => {
  sent.length = 0;
  writeToken(null);
  client.defaults.adapter = async (config) => {
    sent.push(config.headers.get('x-auth-token'));
    return { status: 200, data: { msg: 'ok' }, config };
  };
});

test("only a user's call carries the token", async () => {
  writeToken('secret');
  await callAsUser({ url: '/a' });
  await callAsVisitor({ url: '/b' });
  expect(sent).toEqual(['secret', undefined]);
});

test("without a token, a user's call is skipped and returns nothing", async () => {
  await expect(callAsUser({ url: '/a' })).resolves.toBeUndefined();
  expect(sent).toEqual([]);
});

test('says so when the token cannot be read', async () => {
  jest.spyOn(Storage.prototype, 'getItem').mockImplementation(() => {
    throw new Error('denied');
  });
  await expect(callAsUser({ url: '/api/carts/' })).rejects.toThrow('Failed to set token to request header');
});

test('a list in plain params repeats its name', () => {
  expect(client.getUri({ url: '/a', params: { brand: ['A', 'B'] } })).toBe('/a?brand=A&brand=B');
});

test('a POST keeps its Idempotency-Key until it is answered', async () => {
  writeToken('secret');
  const keys = [];
  client.defaults.adapter = async (config) => {
    keys.push(config.headers.get('Idempotency-Key'));
    if (keys.length === 1) throw new AxiosError('Network Error', 'ERR_NETWORK', config);
    return { status: 200, data: {}, config };
  };
  const create = () => callAsUser({ method: 'POST', url: '/api/products', data: {} });
  await expect(create()).rejects.toThrow('cannot be reached');
  await create();
  await create();
  expect(keys).toEqual([expect.any(String), keys[0], expect.not.stringMatching(keys[0])]);
});
