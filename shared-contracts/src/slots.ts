/** The props of the built-in bundles' slots. As with events, only a description imports this file's values. */

import { array, boolean, number, object, string, type InferType } from 'yup';

/** `product.details`: on a product's page, under Add To Cart. */
export const productDetails = object({
  productId: string().required(),
  title: string().required(),
  /** Absent until the shopper's choices leave one variant. */
  variantId: string(),
  /** Whether any variant that fits those choices can be bought. */
  inStock: boolean().required(),
});

/** `cart.summary`: on the cart's page, under the Checkout button. The cart is never empty there. */
export const cartSummary = object({
  lines: array(
    object({
      productId: string().required(),
      variantId: string().required(),
      count: number().required(),
      /** Rupees. */
      price: number().required(),
    }),
  ).required(),
});

/** `admin.order`: on the admin's page of an order, under the panels at its side. */
export const adminOrder = object({
  orderId: string().required(),
  orderStatus: string().required(),
  buyerId: string().required(),
});

export type ProductDetailsProps = InferType<typeof productDetails>;
export type CartSummaryProps = InferType<typeof cartSummary>;
export type AdminOrderProps = InferType<typeof adminOrder>;
