import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { CallError, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { useFormikContext } from 'formik';
import { useState, type ReactNode } from 'react';
import type { LoadedCategories } from '../categories/with-categories';
import { changeBasedOn } from './change-based-on';
import { pathAfterSave } from './path-after-save';
import { changesBetween } from './product-changes';
import { ProductForm } from './product-form';
import { valuesOf, type TypedProduct } from './product-values';
import { StockConflict, type StockMove } from './stock-conflict';
import { useUpdateProduct } from './update-product';
import { useWayBack } from './way-back';

interface ProductEditorProps {
  product: Product;
  categories: LoadedCategories;
}

/** The edited stocks that have changed on the server since. Unedited ones are left out, so they stay unedited. */
function stockConflicts(change: ProductChange, latest: Product): StockMove[] {
  if (change.expectedQuantity !== undefined) {
    const [from, to] = [change.expectedQuantity, latest.quantity];
    return from === to ? [] : [{ name: '', from, to }];
  }
  return latest.variants.flatMap(({ _id, options, quantity }) => {
    const from = change.variants?.find((each) => each._id === _id)?.expectedQuantity;
    return from === undefined || from === quantity
      ? []
      : [{ variantId: _id, name: variantName(options), from, to: quantity }];
  });
}

function withNewStock(seen: Product, moves: StockMove[], latest: Product): Product {
  const moved = latest.variants.filter(({ _id }) => moves.some(({ variantId = _id }) => variantId === _id));
  const variants = seen.variants.map((variant) => ({
    ...variant,
    quantity: (moved.find(({ _id }) => _id === variant._id) ?? variant).quantity,
  }));
  return { ...seen, variants, quantity: variants.reduce((sum, { quantity }) => sum + quantity, 0) };
}

function CancelLink(): ReactNode {
  const { resetForm } = useFormikContext();
  const { listPath, leave } = useWayBack();
  return (
    <Link
      to={listPath}
      className="btn btn-outline-secondary"
      onClick={(event) => {
        event.preventDefault();
        resetForm();
        leave(listPath);
      }}
    >
      Cancel
    </Link>
  );
}

export function ProductEditor({ product, categories }: ProductEditorProps): ReactNode {
  /** The last save that was refused, and the product that the refusal held, if any. */
  const [refused, setRefused] = useState<{ change: ProductChange; latest?: Product }>();
  /** The product that the typing began from, and the same with the new stocks that the editor has been shown. */
  const [shown, setShown] = useState<{ start: BasedOn | undefined; seen: Product }>();
  const update = useUpdateProduct(product._id);
  const { leave } = useWayBack();

  async function submit(typed: TypedProduct, start: BasedOn | undefined): Promise<void> {
    const seen = shown && shown.start === start ? shown.seen : (start as Product);
    const change = changesBetween(seen, typed);
    try {
      await update.mutateAsync(
        { ...change, basedOn: changeBasedOn(seen, change) },
        { onSuccess: (reply) => reply && leave(pathAfterSave(reply.data)) },
      );
    } catch (error) {
      if (staleChangesOf(error)) setRefused({ change });
      // If a sale has changed an edited stock, the refusal holds the current product.
      else if (error instanceof CallError && error.status === 409 && error.data) {
        const latest = error.data as Product;
        setRefused({ change, latest });
        setShown({ start, seen: withNewStock(seen, stockConflicts(change, latest), latest) });
      }
      throw error;
    }
  }

  const stockMoves = refused ? stockConflicts(refused.change, refused.latest ?? product) : [];
  return (
    <ProductForm
      categories={categories}
      initialValues={valuesOf(product)}
      basedOn={product}
      submitLabel="Update Product"
      onSubmit={(typed, _helpers, start) => submit(typed, start)}
      warning={stockMoves.map((move) => (
        <StockConflict key={move.name} {...move} />
      ))}
      cancel={<CancelLink />}
    />
  );
}
