/** Decides which products are right for a query, from their fields alone. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import productTypes from './product-types.json';
import { NONSENSE, type JudgedQuery } from './queries';

const PRODUCT_TYPES: Record<string, { is: string; not?: string }> = productTypes;

const AUDIENCES = {
  men: ['Men', 'Unisex'],
  women: ['Women', 'Unisex'],
  kids: ['Boys', 'Girls', 'Unisex Kids'],
  boys: ['Boys', 'Unisex Kids'],
  girls: ['Girls', 'Unisex Kids'],
};

/** A product's text, as the rules read it. */
export interface Listing {
  product: Product;
  /** The title without the brand, and without what the product comes with or is for. */
  name: string;
  titleAndOptions: string;
  colours: string;
}

function wholeWords(pattern: string): RegExp {
  return new RegExp(`(?<![a-z\\d])(?:${pattern})(?![a-z\\d])`, 'i');
}

export function listingOf(product: Product): Listing {
  const { brand, options } = product;
  const title = product.title.toLowerCase().replace(brand.toLowerCase(), '');
  // A single colour is read from the title. Catalogues fill that column by machine, and call 'Embroidered' red.
  const choices = options.filter(({ values }) => values.length > 1).flatMap(({ values }) => values);
  return {
    product,
    name: title.split(/ (?:with|for) /)[0] ?? '',
    titleAndOptions: [product.title, ...choices].join(' | '),
    colours: [title, ...choices].join(' | '),
  };
}

type Check = (listing: Listing) => boolean;

function matches(pattern: string, textOf: (listing: Listing) => string, expected = true): Check {
  const expression = wholeWords(pattern);
  return (listing) => expression.test(textOf(listing)) === expected;
}

function typeChecks(typeName: string): Check[] {
  const type = PRODUCT_TYPES[typeName];
  if (!type) throw new Error(`There is no product type ${typeName} in product-types.json.`);
  const nameOf = ({ name }: Listing): string => name;
  return [matches(type.is, nameOf), ...(type.not ? [matches(type.not, nameOf, false)] : [])];
}

function checksOf(query: JudgedQuery): Check[] {
  const {
    has = [],
    lacks = [],
    mentions = [],
    for: audience,
    sku,
    minPrice = 0,
    maxPrice = Infinity,
  } = query;
  const checks: Check[] = [
    ...(query.is ? typeChecks(query.is) : []),
    ...has.map((pattern) => matches(pattern, (each) => each.titleAndOptions)),
    ...lacks.map((pattern) => matches(pattern, (each) => each.titleAndOptions, false)),
    ...mentions.map((pattern) =>
      matches(pattern, (each) => `${each.titleAndOptions} | ${each.product.description}`),
    ),
    ({ product }) => product.variants.some(({ price }) => price >= minPrice && price <= maxPrice),
  ];
  if (query.colour) checks.push(matches(query.colour, ({ colours }) => colours));
  if (query.brand) checks.push(matches(query.brand, ({ product }) => product.brand));
  if (audience) checks.push(({ product }) => AUDIENCES[audience].includes(product.subCategoryObj.name));
  if (sku) checks.push(({ product }) => product.variants.some((variant) => variant.sku === sku));
  return checks;
}

export function rightProducts(query: JudgedQuery, listings: Listing[]): Product[] {
  if (query.kind === NONSENSE) return [];
  const checks = checksOf(query);
  return listings.filter((listing) => checks.every((check) => check(listing))).map(({ product }) => product);
}
