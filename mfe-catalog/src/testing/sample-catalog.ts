import { byDetailKey } from '@haat/shared-contracts/catalog/detail-fields';
import type { Category, Product, Variant } from '@haat/shared-contracts/catalog/product';
import { optionsOf } from '@haat/shared-contracts/catalog/variants';

const tax = { hsn: '', rate: null, stepAbove: null, stepRate: null };
const time = '2026-01-01T00:00:00.000Z';

export const SAREES = { _id: '1'.repeat(24), name: 'Sarees', description: '', tax };
export const SHOES = { _id: '2'.repeat(24), name: 'Shoes', description: '', tax };
export const FASHION: Category = {
  _id: 'c'.repeat(24),
  name: 'Fashion',
  description: 'Clothes and shoes.',
  subCategories: [SAREES, SHOES],
};

function variant(_id: string, fields: Partial<Variant>): Variant {
  return {
    _id,
    options: {},
    sku: null,
    price: 1000,
    mrp: null,
    quantity: 7,
    imageUrl: null,
    weight: null,
    taxRate: 5,
    taxIncluded: false,
    ...fields,
  };
}

export const SAREE: Product = {
  _id: 'd'.repeat(24),
  handle: 'silk-saree',
  title: 'Silk Saree',
  description: 'Six yards.',
  imageUrl: '/media/saree.webp',
  brand: 'Loom',
  price: 1499.5,
  quantity: 7,
  sold: 0,
  rating: { average: 0, count: 0 },
  variants: [variant('e'.repeat(24), { price: 1499.5 })],
  images: ['/media/saree.webp'],
  options: [],
  details: byDetailKey(() => ''),
  tax,
  hsn: '',
  draft: false,
  archived: false,
  categoryObj: FASHION,
  subCategoryObj: SAREES,
  userObj: { _id: 'f'.repeat(24), username: 'Admin' },
  createdAt: time,
  updatedAt: time,
};

const kurtas = [
  variant('red-s', { options: { Colour: 'Red', Size: 'S' }, price: 900, mrp: 2000, quantity: 0 }),
  variant('red-m', { options: { Colour: 'Red', Size: 'M' }, mrp: 2000, quantity: 3 }),
  variant('blue-l', {
    options: { Colour: 'Blue', Size: 'L' },
    price: 1200,
    mrp: 1500,
    taxRate: 18,
    taxIncluded: true,
  }),
];

export const KURTA: Product = {
  ...SAREE,
  _id: 'b'.repeat(24),
  handle: 'cotton-kurta',
  title: 'Cotton Kurta',
  price: 900,
  quantity: 10,
  variants: kurtas,
  options: optionsOf(kurtas),
  details: {
    ...SAREE.details,
    maker: 'Loom, Jaipur',
    origin: 'India',
    netQuantity: '1 piece',
    sizeChart: 'Size | Chest\nM | 40',
  },
};

export function listOf(...products: Product[]) {
  return { msg: '', data: products, total: products.length, nextCursor: null };
}
