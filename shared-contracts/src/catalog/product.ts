import type { Named, Timestamps } from '../api/common';
import type { UserName } from '../users/user';

/** What a merchant has set for a product or a sub-category. What a product leaves unset, its sub-category decides. */
export interface TaxRule {
  /** Empty when unset. */
  hsn: string;
  /** In percent. Null when unset. */
  rate: number | null;
  /** A piece whose taxable value is above `stepAbove` rupees is taxed at `stepRate`. Both or neither are set. */
  stepAbove: number | null;
  stepRate: number | null;
}

export interface SubCategory extends Named {
  description: string;
  tax: TaxRule;
}

export interface Category extends Named {
  description: string;
  subCategories: SubCategory[];
}

export interface Variant {
  _id: string;
  /** Such as `{ Size: 'M' }`. Empty for a plain product. */
  options: Record<string, string>;
  sku: string | null;
  price: number;
  /** Includes tax. */
  mrp: number | null;
  quantity: number;
  /** The percent that applies at this price. */
  taxRate: number;
  /** The price already holds the tax. */
  taxIncluded: boolean;
}

/** Such as Size, with S, M and L. */
export interface ProductOption {
  name: string;
  values: string[];
}

/** What the law asks a listing to declare. Each is empty unless given. */
export interface ProductDetails {
  /** The maker or importer, with an address. */
  maker: string;
  /** The country of origin. */
  origin: string;
  netQuantity: string;
  /** A row per line, with cells parted by `|`. */
  sizeChart: string;
}

export interface Product extends Timestamps {
  _id: string;
  title: string;
  description: string;
  /** The first of `images`. */
  imageUrl: string;
  images: string[];
  brand: string;
  /** The lowest price among the variants. */
  price: number;
  /** The stock of all variants together. */
  quantity: number;
  sold: number;
  /** Never empty. */
  variants: Variant[];
  /** The options and values that the variants use, in their order. Empty for a plain product. */
  options: ProductOption[];
  details: ProductDetails;
  /** The product's own rule. */
  tax: TaxRule;
  /** The product's own code, or else its sub-category's. */
  hsn: string;
  /** Only admins see a draft or an archived product, and nobody can buy one. */
  draft: boolean;
  archived: boolean;
  categoryObj: Named;
  subCategoryObj: Named;
  userObj: UserName;
}
