import type { Category, Product } from '@haat/shared-contracts/entities';

const time = '2026-01-01T00:00:00.000Z';

export const SAREES = { _id: '1'.repeat(24), name: 'Sarees', description: '' };
export const SHOES = { _id: '2'.repeat(24), name: 'Shoes', description: '' };
export const FASHION: Category = {
  _id: 'c'.repeat(24),
  name: 'Fashion',
  description: 'Clothes and shoes.',
  subCategories: [SAREES, SHOES],
};

export const SAREE: Product = {
  _id: 'd'.repeat(24),
  title: 'Silk Saree',
  description: 'Six yards.',
  imageUrl: '/media/saree.webp',
  brand: 'Loom',
  price: 1499.5,
  quantity: 7,
  sold: 0,
  variants: [{ _id: 'e'.repeat(24), options: {}, sku: null, price: 1499.5, mrp: null, quantity: 7 }],
  categoryObj: FASHION,
  subCategoryObj: SAREES,
  userObj: { _id: 'f'.repeat(24), username: 'Admin' },
  createdAt: time,
  updatedAt: time,
};

export function listOf(...products: Product[]) {
  return { msg: '', data: products, total: products.length, nextCursor: null };
}
