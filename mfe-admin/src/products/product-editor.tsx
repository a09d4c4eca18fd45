import { CallError } from '@haat/shared-contracts/browser/http';
import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ProductChange } from '@haat/shared-contracts/schemas/product';
import { variantName } from '@haat/shared-contracts/variants';
import { useState, type ReactNode } from 'react';
import type { LoadedCategories } from '../categories/with-categories';
import { pathAfterSave } from './path-after-save';
import { changesBetween } from './product-changes';
import { ProductForm } from './product-form';
import { valuesOf, type TypedProduct } from './product-values';
import { StockConflict, type StockMove } from './stock-conflict';
import { useUpdateProduct } from './update-product';

interface ProductEditorProps {
  product: Product;
  categories: LoadedCategories;
}

/** Only the stocks that were edited. The others must go on counting as untouched. */
function overtaken(change: ProductChange, today: Product): StockMove[] {
  if (change.expectedQuantity !== undefined) {
    const [from, to] = [change.expectedQuantity, today.quantity];
    return from === to ? [] : [{ name: '', from, to }];
  }
  return today.variants.flatMap(({ _id, options, quantity }) => {
    const from = change.variants?.find((each) => each._id === _id)?.expectedQuantity;
    return from === undefined || from === quantity
      ? []
      : [{ variantId: _id, name: variantName(options), from, to: quantity }];
  });
}

export function ProductEditor({ product, categories }: ProductEditorProps): ReactNode {
  // Changes are measured from what the editor was shown, however often the product is fetched again.
  const [seen, setSeen] = useState(product);
  const [stockMoves, setStockMoves] = useState<StockMove[]>([]);
  const update = useUpdateProduct(product._id);
  const navigate = useNavigate();

  function showNewStock(change: ProductChange, today: Product): void {
    const moves = overtaken(change, today);
    const moved = today.variants.filter(({ _id }) => moves.some(({ variantId = _id }) => variantId === _id));
    const variants = seen.variants.map((variant) => ({
      ...variant,
      quantity: (moved.find(({ _id }) => _id === variant._id) ?? variant).quantity,
    }));
    setStockMoves(moves);
    setSeen({ ...seen, variants, quantity: variants.reduce((sum, { quantity }) => sum + quantity, 0) });
  }

  async function submit(typed: TypedProduct): Promise<void> {
    const change = changesBetween(seen, typed);
    try {
      await update.mutateAsync(change, {
        onSuccess: (reply) => reply && void navigate(pathAfterSave(reply.data)),
      });
    } catch (error) {
      // A stock edit that a sale has overtaken is refused with the product as it is now.
      if (error instanceof CallError && error.status === 409 && error.data)
        showNewStock(change, error.data as Product);
      throw error;
    }
  }

  return (
    <ProductForm
      categories={categories}
      initialValues={valuesOf(seen)}
      submitLabel="Update Product"
      onSubmit={submit}
      warning={stockMoves.map((move) => (
        <StockConflict key={move.name} {...move} />
      ))}
      cancel={
        <Link to={PATHS.manageProducts} className="btn btn-outline-secondary">
          Cancel
        </Link>
      }
    />
  );
}
