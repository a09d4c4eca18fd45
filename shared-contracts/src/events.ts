/**
 * The events that the built-in bundles have in common. Only a bundle's description imports this file's values,
 * and only the build runs a description, so yup stays out of the page.
 */

import { array, boolean, number, object, string, type InferType } from 'yup';

/** Fact. A line is one variant, whatever its count. */
export const cartChanged = object({
  lineCount: number().required(),
  lines: array(object({ variantId: string().required(), count: number().required() })),
});

const cartItem = object({
  productId: string().required(),
  variantId: string().required(),
  count: number().required(),
  /** Rupees. */
  price: number().required(),
  stock: number().required(),
  title: string().required(),
  brand: string().required(),
  imageUrl: string().defined(),
  categoryName: string().required(),
  /** Such as 'Red / M'. Absent or empty for a plain product. */
  variantName: string(),
  /** In percent. */
  taxRate: number().required(),
  taxIncluded: boolean().required(),
});

/** Command, owned by the cart. It carries what the cart shows, so adding needs no request. */
export const cartAdd = cartItem.shape({
  /** A line that is already in the cart is raised to `count`, instead of being refused. */
  atLeast: boolean(),
  /** The checkout opens next, so there is no notice, and a line that is already in the cart stays as it is. */
  buyNow: boolean(),
});

/** Fact. A step towards a purchase, which any bundle may report. It says nothing of who took it. */
export const shopperActed = object({
  action: string()
    .oneOf(['viewed', 'added', 'began-checkout', 'ordered'] as const)
    .required(),
  items: array(cartItem.pick(['variantId', 'title', 'count', 'price', 'taxRate', 'taxIncluded'])).required(),
  orderId: string(),
  /** An order's, in rupees. An offer or a charge makes it differ from what the items come to. */
  grandTotal: number(),
});

/** Command, owned by the shell: one toast. `detail` is its second line, and `link` leads to a page of the shop. */
export const noticeShow = object({
  kind: string()
    .oneOf(['success', 'info', 'error'] as const)
    .required(),
  text: string().required(),
  detail: string(),
  link: object({ label: string().required(), path: string().required() }).optional().default(undefined),
});

/** Command, owned by the shell: the logged-in user has changed on the server, so fetch them again. */
export const sessionRefresh = object({});

export type CartChanged = InferType<typeof cartChanged>;
export type CartAdd = InferType<typeof cartItem>;
export type CartAddCommand = InferType<typeof cartAdd>;
export type Notice = InferType<typeof noticeShow>;
export type ShopperActed = InferType<typeof shopperActed>;
