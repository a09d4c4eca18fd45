import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { LineInput } from '@haat/shared-contracts/orders/inputs';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { whyLinesAreFixed } from '@haat/shared-contracts/staff-orders/changeable';
import { loadProductsToSell, type TaxedProduct } from '../../../catalog/products/products';
import type { Db } from '../../../platform/database/tables';
import { Refusal } from '../../../platform/errors/refusal';
import { resolveLines } from '../../carts/resolve-lines';
import type { SoldLine, TaxedLine } from '../../pricing/pricing-lines';
import { statusHistory } from '../edit-order';

/** A line that stays keeps the order's own copy, whatever has since become of its product or variant. */
function keptLine(line: OrderLine, { product, taxRule }: TaxedProduct, count: number): TaxedLine {
  const { title, brand, imageUrl, options, sku, price, taxRate, taxIncluded } = line;
  const categoryObj = { ...product.categoryObj, name: line.categoryName };
  const unused = { mrp: null, quantity: 0, weight: null };
  return {
    product: { ...product, title, brand, categoryObj },
    variant: { ...unused, _id: line.variant, options, sku, imageUrl, price, taxRate, taxIncluded },
    count,
    taxRule,
  };
}

/** The lines that the order would have. Only the pieces that are added must be on sale and in stock. */
export async function checkNewLines(db: Db, order: Order, inputs: LineInput[]): Promise<TaxedLine[]> {
  const fixed = whyLinesAreFixed(order, await statusHistory(db, order._id));
  if (fixed) throw new Refusal(409, fixed);
  const products = await loadProductsToSell(
    db,
    order.products.map(({ _id }) => _id),
  );
  return (await resolveLines(db, inputs)).map(({ productId, variantId, count, goods }) => {
    const ordered = order.products.find(({ _id, variant }) => _id === productId && variant === variantId);
    const product = products.get(productId);
    const line = ordered && product ? keptLine(ordered, product, count) : goods && { ...goods, count };
    if (!line) throw new Refusal(409, 'One of these items is not in the catalogue');
    const added = count - (ordered?.count ?? 0);
    if (added <= 0) return line;

    const name = lineName(line.product.title, line.variant.options);
    if (!goods?.onSale) throw new Refusal(409, `${name} is no longer sold, so it cannot be added`);
    const stock = goods.variant.quantity;
    if (added > stock)
      throw new Refusal(409, stock ? `Only ${stock} more of ${name} can be added` : `${name} is sold out`);
    return line;
  });
}

export interface LineChange {
  productId: string;
  variantId: string;
  name: string;
  from: number;
  to: number;
}

/** One for each variant whose count differs. */
export function lineChanges({ products: before }: Order, after: SoldLine[]): LineChange[] {
  const changes = new Map<string, LineChange>();
  for (const { _id, variant, title, options, count } of before) {
    changes.set(variant, {
      productId: _id,
      variantId: variant,
      name: lineName(title, options),
      from: count,
      to: 0,
    });
  }
  for (const { product, variant, count } of after) {
    const from = changes.get(variant._id)?.from ?? 0;
    const name = lineName(product.title, variant.options);
    changes.set(variant._id, { productId: product._id, variantId: variant._id, name, from, to: count });
  }
  return [...changes.values()].filter(({ from, to }) => from !== to);
}
