import { CallError } from '@haat/shared-contracts/browser/http';
import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { listingPath, PATHS } from '@haat/shared-contracts/paths';
import type { ProductInput } from '@haat/shared-contracts/schemas/product';
import { useState, type ReactNode } from 'react';
import type { LoadedCategories } from '../categories/with-categories';
import { changesBetween, inputOf } from './product-changes';
import { ProductForm } from './product-form';
import { StockConflict, type StockMove } from './stock-conflict';
import { useUpdateProduct } from './update-product';

interface ProductEditorProps {
  product: Product;
  categories: LoadedCategories;
}

export function ProductEditor({ product, categories }: ProductEditorProps): ReactNode {
  // Changes are measured from what the editor was shown, however often the product is fetched again.
  const [seen, setSeen] = useState(() => inputOf(product));
  const [stockMove, setStockMove] = useState<StockMove>();
  const update = useUpdateProduct(product._id);
  const navigate = useNavigate();

  function showNewStock({ quantity }: Product): void {
    setStockMove({ from: seen.quantity, to: quantity });
    setSeen({ ...seen, quantity });
  }

  async function submit(input: ProductInput): Promise<void> {
    try {
      await update.mutateAsync(changesBetween(seen, input), {
        onSuccess: (reply) => reply && void navigate(listingPath(reply.data.categoryObj.name)),
      });
    } catch (error) {
      // A stock edit that a sale has overtaken is refused with the product as it is now.
      if (error instanceof CallError && error.status === 409 && error.data)
        showNewStock(error.data as Product);
      throw error;
    }
  }

  return (
    <ProductForm
      categories={categories}
      initialValues={{ ...seen, price: String(seen.price), quantity: String(seen.quantity) }}
      submitLabel="Update Product"
      onSubmit={submit}
      warning={stockMove && <StockConflict {...stockMove} />}
      cancel={
        <Link to={PATHS.manageProducts} className="btn btn-outline-secondary">
          Cancel
        </Link>
      }
    />
  );
}
