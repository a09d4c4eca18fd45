import type { Address } from '@haat/shared-contracts/addresses/address';
import type { Line } from '../cart/cart';

/** Line number `n`, of which there are ten in stock at ₹799. */
export function aLine(n: number, fields: Partial<Line> = {}): Line {
  return {
    productId: String(n).padStart(24, 'b'),
    variantId: String(n).padStart(24, 'c'),
    count: 1,
    price: 799,
    taxRate: 5,
    taxIncluded: false,
    stock: 10,
    title: `Kettle ${n}`,
    brand: 'Testware',
    imageUrl: '',
    categoryName: 'Household',
    available: true,
    ...fields,
  };
}

/** The line's product, as the API sends it. */
export function productOf(line: Line) {
  const { productId, variantId, price, taxRate, taxIncluded, stock, title, brand, imageUrl, categoryName } =
    line;
  const variants = [{ _id: variantId, options: {}, price, taxRate, taxIncluded, quantity: stock }];
  return { _id: productId, title, brand, imageUrl, price, variants, categoryObj: { name: categoryName } };
}

export function anAddress(fields: Partial<Address> = {}): Address {
  const place = { flat: '4', landmark: 'Temple', street: 'MG Road', city: 'Nashik', state: 'Maharashtra' };
  return {
    _id: 'e'.repeat(24),
    name: 'Front Desk',
    mobile: '9829012345',
    ...place,
    country: 'India',
    pinCode: '422001',
    ...fields,
  };
}

export function countsOf(lines: readonly Line[]): Record<string, number> {
  return Object.fromEntries(lines.map((line) => [line.title, line.count]));
}
