import { fieldLabel, staleChanges } from './stale';

const product = {
  title: 'Kettle',
  sold: 4,
  details: { origin: 'India', maker: '' },
  variants: [{ sku: 'K1', quantity: 6 }],
};

test('only the values that the screen showed are compared', () => {
  expect(staleChanges(undefined, product)).toEqual([]);
  expect(staleChanges({ details: { origin: 'India' }, variants: [{ sku: 'K1' }] }, product)).toEqual([]);
});

test('names each change by its path, with a list as one change', () => {
  expect(staleChanges({ title: 'Pot', details: { origin: '' }, variants: [] }, product)).toEqual([
    { field: 'title', was: 'Pot', now: 'Kettle' },
    { field: 'details.origin', was: '', now: 'India' },
    { field: 'variants', was: [], now: product.variants },
  ]);
});

test('a thing that is gone has changed, and an inherited name is no field', () => {
  expect(staleChanges({ city: 'Nashik' }, null)).toEqual([{ field: 'city', was: 'Nashik', now: null }]);
  expect(staleChanges({ toString: 1 }, product)).toEqual([{ field: 'toString', was: 1, now: null }]);
});

test('a path reads as words', () => {
  expect(['shippingAddress.pinCode', 'subCategoryObj.name', 'name'].map(fieldLabel)).toEqual([
    'Pin code',
    'Sub category',
    'Name',
  ]);
});
