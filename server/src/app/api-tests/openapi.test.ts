import { ROUTES } from '../routes';
import { testShop } from '../../testing/test-shop';
import type { OpenApiDocument } from '../../platform/openapi/document';

const t = testShop();
const served = async () => (await t.app.inject('/api/openapi.json')).json<OpenApiDocument>();

test('the document has every API call once, with its path parameters, and no broken reference', async () => {
  const document = await served();
  const calls = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.values(item).map((operation) => ({ path, ...operation })),
  );
  const expected = ROUTES.filter(({ path }) => /^\/api\/(?!docs|openapi)/.test(path));
  expect(new Set(calls.map(({ operationId }) => operationId)).size).toBe(expected.length);
  for (const { path, parameters } of calls) {
    expect(
      parameters
        .filter((each) => each.in === 'path' && each.required)
        .map(({ name }) => `{${name}}`)
        .sort(),
    ).toEqual(path.match(/\{\w+\}/g)?.sort() ?? []);
  }
  for (const [, target = ''] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g))
    expect(document).toHaveProperty(target.split('/'));
});

test('a call is described with the rules that check it, its token, its reply and its refusals', async () => {
  const { paths } = await served();
  const add = paths['/api/products']?.post;
  expect(add?.requestBody?.content['application/json']?.schema).toMatchObject({
    // Not `price`, which `variants` may give instead.
    required: expect.arrayContaining(['title', 'brand']),
    properties: {
      title: { type: 'string', maxLength: 500 },
      price: { type: 'number', exclusiveMinimum: 0, maximum: 1e7 },
      quantity: { type: 'integer', minimum: 0 },
      categoryId: { pattern: '^[0-9a-f]{24}$' },
    },
  });
  expect(add?.security).toEqual([{ session: [] }, { apiKey: ['products:write'] }]);
  expect(Object.keys(add?.responses ?? {})).toEqual(['200', '400', '401', '403', '413', 'default']);
  expect(
    paths['/api/products/{productId}']?.put?.requestBody?.content['application/json']?.schema.required,
  ).toEqual([]);
  expect(paths['/api/products']?.get?.responses[200].content['application/json']?.schema).toMatchObject({
    required: ['msg', 'data', 'total', 'nextCursor'],
    properties: { data: { items: { $ref: '#/components/schemas/Product' } } },
  });
  expect(paths['/api/orders/place']?.post?.parameters).toMatchObject([
    { name: 'Idempotency-Key', in: 'header', required: false },
  ]);
});
