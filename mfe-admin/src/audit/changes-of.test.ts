import { changesOf } from './changes-of';

test('names fields in words, and goes down to the part of a nested value that changed', () => {
  const variant = { sku: 'K-1', options: { Size: 'M' }, price: 799 };
  expect(
    changesOf({
      before: { isSuperAdmin: false, logoUrl: '', largestOrder: 500, variants: [variant] },
      after: { isSuperAdmin: true, logoUrl: '/a', largestOrder: null, variants: [{ ...variant, price: 0 }] },
    }),
  ).toEqual([
    { label: 'Is super admin', before: 'No', after: 'Yes' },
    { label: 'Logo URL', before: '', after: '/a' },
    { label: 'Largest order', before: '500', after: '' },
    { label: 'Variants 1 › Price', before: '799', after: '0' },
  ]);
});

test('shows one side of what was made, less its blank fields', () => {
  expect(changesOf({ before: null, after: { title: 'Kettle', hsn: '', images: [] } })).toEqual([
    { label: 'Title', after: 'Kettle' },
  ]);
});

test('shows only what left and joined a long list', () => {
  const kept = Array.from({ length: 50 }, (_, index) => String(560_000 + index));
  expect(
    changesOf({ before: { pinCodes: ['11', ...kept] }, after: { pinCodes: [...kept, '4', '6'] } }),
  ).toEqual([
    { label: 'PIN codes removed', before: '11' },
    { label: 'PIN codes added', after: '4, 6' },
  ]);
});
