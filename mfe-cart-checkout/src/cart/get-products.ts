import type { ListReply } from '@haat/shared-contracts/api';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/entities';
import { LIMITS } from '@haat/shared-contracts/limits';

/** Those of the products that are still on sale, by id. */
export async function getProducts(ids: readonly string[]): Promise<Map<string, Product>> {
  const limit = LIMITS.pageSize;
  const calls: Promise<ListReply<Product>>[] = [];
  for (let start = 0; start < ids.length; start += limit) {
    const params = { ids: ids.slice(start, start + limit).join(), limit };
    calls.push(callAsVisitor({ url: '/api/products', params }));
  }
  const products = (await Promise.all(calls)).flatMap((reply) => reply.data);
  return new Map(products.map((product) => [product._id, product]));
}
