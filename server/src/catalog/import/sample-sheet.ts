import { SHEET_FIELDS, type SheetField } from '@haat/shared-contracts/imports/columns';
import type { Cell } from '../../platform/tabular/write-csv';

const KURTA = {
  title: 'Cotton Kurta',
  brand: 'Sui Dhaga',
  category: 'Fashion',
  subCategory: 'Kurtas',
  description: 'Hand block print on soft cotton.',
  price: 899,
  mrp: 1199,
  handle: 'cotton-kurta',
  option1Name: 'Size',
  origin: 'India',
};

const PRODUCTS: Partial<Record<SheetField, Cell>>[] = [
  {
    sku: 'KETTLE-15',
    title: 'Steel Kettle 1.5 L',
    brand: 'Chulha',
    category: 'Household',
    subCategory: 'Kitchen',
    description: 'Boils in four minutes.',
    price: 1299,
    mrp: 1499,
    stock: 40,
    origin: 'India',
  },
  { ...KURTA, sku: 'KURTA-M', option1Value: 'M', stock: 12 },
  { ...KURTA, sku: 'KURTA-L', option1Value: 'L', stock: 8 },
];

/** A plain product and one in two sizes, under every header that a merchant may fill in. */
export function sampleRows(): Cell[][] {
  const fields = (Object.keys(SHEET_FIELDS) as SheetField[]).filter(
    (field) => field !== 'productId' && field !== 'variantId',
  );
  return [
    fields.map((field) => SHEET_FIELDS[field]),
    ...PRODUCTS.map((row) => fields.map((field) => row[field] ?? null)),
  ];
}
