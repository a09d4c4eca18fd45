import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { useField } from 'formik';
import { useState, type ReactNode } from 'react';
import { array, object, string } from 'yup';

type Picked = FullCollection['products'];

const OFFERED = 8;

/** The schema of the form's `products`. */
export const pickedProducts = array(object({ _id: string().defined() })).defined();

/** The form's `products`, and under them what a search finds. */
export function ProductPicker(): ReactNode {
  const [{ value: picked }, , { setValue }] = useField<Picked>('products');
  const [text, setText] = useState('');
  const q = text.trim();
  const { data: found = [] } = useQuery({
    queryKey: ['products', 'mfe-admin', 'to-pick', q],
    queryFn: async ({ signal }) =>
      (await callApi(listProducts, { query: { q, limit: OFFERED, sort: 'relevance' }, signal })).data,
    placeholderData: keepPreviousData,
  });
  const isPicked = (id: string): boolean => picked.some(({ _id }) => _id === id);

  function row({ _id, title, imageUrl }: Picked[number]): ReactNode {
    const others = picked.filter((other) => other._id !== _id);
    return (
      <label key={_id} className="d-flex align-items-center gap-3 py-1 text-break">
        <input
          type="checkbox"
          className="form-check-input flex-shrink-0"
          checked={isPicked(_id)}
          onChange={({ target }) =>
            void setValue(target.checked ? [...others, { _id, title, imageUrl }] : others)
          }
        />
        <Picture src={imageUrl} alt="" width={40} />
        {title}
      </label>
    );
  }

  return (
    // Enter in the search box must not send the form.
    <div
      role="group"
      aria-label="Products"
      className="mb-3"
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    >
      <SearchBox placeholder="Find products" className="mb-2" value={text} onChange={setText} />
      {[...found, ...picked.filter(({ _id }) => !found.some((other) => other._id === _id))].map(row)}
      <p className="mt-2 mb-0 text-body-secondary">{picked.length} picked</p>
    </div>
  );
}
