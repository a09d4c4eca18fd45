import fc from 'fast-check';
import { aLine } from '../testing/goods';
import { EMPTY_CART } from './cart';
import { readCart } from './cart-store';
import { parseCart } from './stored-cart';

// Shoppers' browsers hold carts like these. Never edit one: add another beside it.
const VERSION_1 = `{"lines":[{"productId":"64b7f0c2a1d3e4f5a6b7c8d9","variantId":"64b7f0c2a1d3e4f5a6b7c8da","count":2,
"price":499.9,"stock":7,"title":"साड़ी","brand":"Testware","imageUrl":"/media/a.webp","categoryName":"Fashion",
"available":true}],"unsaved":{"64b7f0c2a1d3e4f5a6b7c8da":"guest"},"orderKey":"00112233445566778899aabbccddeeff",
"attempt":{"key":"ffeeddccbbaa99887766554433221100","contents":"64b7f0c2a1d3e4f5a6b7c8dax2","sentAt":1767225600000},
"placedOrderId":"123456789012345678901234"}`;

// The first line has its tax. The second, whose variant was removed, has none.
const VERSION_1_WITH_TAX = `{"lines":[{"productId":"64b7f0c2a1d3e4f5a6b7c8d9","variantId":"64b7f0c2a1d3e4f5a6b7c8da",
"count":2,"price":1180,"stock":7,"title":"साड़ी","brand":"Testware","imageUrl":"/media/a.webp","categoryName":"Fashion",
"available":true,"variantName":"Red / M","taxRate":18,"taxIncluded":true},{"productId":"64b7f0c2a1d3e4f5a6b7c8d9",
"variantId":"64b7f0c2a1d3e4f5a6b7c8db","count":1,"price":1180,"stock":0,"title":"साड़ी","brand":"Testware",
"imageUrl":"/media/a.webp","categoryName":"Fashion","available":false,"variantName":"Blue / M"}],
"unsaved":{"64b7f0c2a1d3e4f5a6b7c8da":"changed"},"orderKey":"00112233445566778899aabbccddeeff","attempt":null,
"placedOrderId":null}`;

test.each([
  ['without tax', VERSION_1],
  ['with tax', VERSION_1_WITH_TAX],
])('reads all of a version 1 cart stored %s, and taxes a line that has no rate at 5%% on top', (_, text) => {
  localStorage.setItem('haat.cart.v1.guest', text);
  const stored = JSON.parse(text);
  const lines = stored.lines.map((line: object) => ({ taxRate: 5, taxIncluded: false, ...line }));
  expect(readCart('guest')).toEqual({ ...stored, lines });
});

test("keeps a line's variant and tax", () => {
  const lines = [aLine(1, { variantName: 'Red / M', taxRate: 0, taxIncluded: true })];
  expect(parseCart(JSON.stringify({ lines })).lines).toEqual(lines);
});

test('keeps what has yet to be announced, and what was last heard of the saved cart', () => {
  const cart = {
    ...EMPTY_CART,
    lines: [aLine(1, { earlierPrice: { price: 599, taxRate: 12, taxIncluded: false }, earlierCount: 4 })],
    saved: { cartLines: [{ variant: aLine(1).variantId, count: 1 }], lastOrderId: '1'.repeat(24) },
    orderedAs: '1'.repeat(24),
  };
  expect(parseCart(JSON.stringify(cart))).toEqual(cart);
});

test.each(['', '{"lines":[{"produ', 'null', '7', '[]', '{"lines":{},"unsaved":3,"attempt":"x"}'])(
  'takes %j for an empty cart',
  (text) => expect(parseCart(text)).toEqual(EMPTY_CART),
);

test('keeps the sound lines of a damaged cart, once each', () => {
  const damaged = [null, aLine(2, { count: 0 }), aLine(3, { count: 1.5 }), { ...aLine(4), price: '9' }];
  const lines = [aLine(1), ...damaged, aLine(1), { ...aLine(5), fromLaterRelease: true }];
  expect(parseCart(JSON.stringify({ lines })).lines).toEqual([aLine(1), aLine(5)]);
});

test('gives a whole cart whatever its fields hold', () => {
  const any = fc.jsonValue();
  const stored = fc.record({
    lines: fc.oneof(any, fc.array(any)),
    unsaved: any,
    orderKey: any,
    attempt: any,
  });
  fc.assert(
    fc.property(stored, (fields) => {
      expect(parseCart(JSON.stringify(fields))).toEqual(EMPTY_CART);
    }),
    { seed: 1 },
  );
});
