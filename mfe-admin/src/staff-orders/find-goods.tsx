import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees } from '@haat/shared-contracts/money';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { useState, type ReactNode } from 'react';
import styles from './staff-orders.module.css';

const MAX_RESULTS = 5;

interface AddProps {
  onAdd: (product: Product, variant: Variant) => void;
}

function FoundProduct({ product, query, onAdd }: AddProps & { product: Product; query: string }): ReactNode {
  const { title, imageUrl, variants } = product;
  const [chosenId, setChosenId] = useState<string>();
  const inStock = variants.filter(({ quantity }) => quantity > 0);
  const variant =
    inStock.find(({ _id }) => _id === chosenId) ??
    inStock.find(({ sku }) => sku?.toLowerCase() === query.toLowerCase()) ??
    inStock[0];
  return (
    <li>
      <Picture src={imageUrl} alt="" width={40} />
      <span className={styles.name}>
        {title}
        <span className="text-body-secondary">
          {variant ? `${formatRupees(variant.price)}, ${variant.quantity} in stock` : 'Sold out'}
        </span>
      </span>
      {variant && (
        <span className={styles.choice}>
          {variants.length > 1 && (
            <select
              className="form-select"
              aria-label={`Variant of ${title}`}
              value={variant._id}
              onChange={({ target }) => setChosenId(target.value)}
            >
              {variants.map(({ _id, options, quantity }) => (
                <option key={_id} value={_id} disabled={quantity === 0}>
                  {variantName(options)}
                </option>
              ))}
            </select>
          )}
          <button
            type="button"
            className="btn btn-outline-primary"
            aria-label={`Add ${title}`}
            onClick={() => onAdd(product, variant)}
          >
            Add
          </button>
        </span>
      )}
    </li>
  );
}

export function FindGoods({ onAdd }: AddProps): ReactNode {
  const [text, setText] = useState('');
  const q = text.trim();
  const { data: found } = useQuery({
    queryKey: ['products', 'mfe-admin', 'to-order', q],
    queryFn: async ({ signal }) =>
      (await callApi(listProducts, { query: { q, limit: MAX_RESULTS, sort: 'relevance' }, signal })).data,
    placeholderData: keepPreviousData,
    enabled: q !== '',
    meta: { failureNotice: 'Unable to search the products' },
  });
  function add(product: Product, variant: Variant): void {
    onAdd(product, variant);
    setText('');
  }
  return (
    // Enter in the search box must not send the form.
    <div
      role="group"
      aria-label="Add an item"
      onKeyDown={(event) =>
        event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <SearchBox placeholder="Add a product by name or SKU" value={text} onChange={setText} />
      {q && (
        <ul className={styles.rows}>
          {found?.map((product) => (
            <FoundProduct key={product._id} product={product} query={q} onAdd={add} />
          ))}
          {found?.length === 0 && <li className="text-body-secondary">No product matches.</li>}
        </ul>
      )}
    </div>
  );
}
