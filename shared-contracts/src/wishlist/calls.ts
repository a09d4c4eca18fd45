import { array } from 'yup';
import { defineCall } from '../api/call';
import { idParam } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { idsReply } from '../api/reply-fields';
import { productSchema } from '../catalog/product';

export const listWishlist = defineCall({
  method: 'GET',
  path: '/api/wishlist',
  access: 'user',
  summary: "Lists the caller's saved products, last saved first",
  query: listQuerySchema,
  reply: array(productSchema).defined(),
});

export const getWishlistIds = defineCall({
  method: 'GET',
  path: '/api/wishlist/ids',
  access: 'user',
  summary: "The ids of the caller's saved products",
  reply: idsReply,
});

export const addToWishlist = defineCall({
  method: 'PUT',
  path: '/api/wishlist/:productId',
  access: 'user',
  summary: 'Saves a product, and returns the saved ids',
  params: idParam('productId'),
  reply: idsReply,
});

export const removeFromWishlist = defineCall({
  ...addToWishlist,
  method: 'DELETE',
  summary: 'Removes a product, and returns the saved ids',
});
