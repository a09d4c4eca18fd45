import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { CartProduct } from '@haat/shared-contracts/carts/cart';

/** The product of each of the variants that is still on sale, by the variant's id. */
export async function getGoods(variantIds: readonly string[]): Promise<Map<string, CartProduct>> {
  const params = { variants: variantIds.join() };
  const { data } = await callAsVisitor<Reply<CartProduct[]>>({ url: '/api/carts/goods', params });
  return new Map(data.flatMap((product) => product.variants.map(({ _id }) => [_id, product] as const)));
}
