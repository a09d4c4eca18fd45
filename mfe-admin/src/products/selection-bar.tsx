import { MAX_PRODUCTS_AT_ONCE } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { plural } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ReactNode } from 'react';
import type { Selection } from '../tables/use-selection';
import { useArchiveProducts } from './archive-products';
import { BulkEdit } from './bulk-edit';
import styles from './manage-products-page.module.css';

const MAX_NAMED = 5;

function namesOf(products: Product[]): string {
  const named = products.slice(0, MAX_NAMED).map(({ title }) => title);
  return named.join(', ') + (products.length > MAX_NAMED ? ` and ${products.length - MAX_NAMED} more` : '');
}

interface SelectionBarProps {
  products: Product[];
  selection: Selection;
}

export function SelectionBar({ products, selection: { ids, full, set } }: SelectionBarProps): ReactNode {
  const restoring = products.some(({ archived }) => archived);
  const change = useArchiveProducts(restoring ? 'restore' : 'archive');
  const selected = products.filter(({ _id }) => ids.includes(_id));
  // The dialog keeps its products while it slides out.
  const [asked, setAsked] = useState({ open: false, selected });
  const close = (): void => setAsked({ ...asked, open: false });
  const verb = restoring ? 'Restore' : 'Archive';
  return (
    <>
      {products.length > 0 && (
        <div className={styles.selection} data-sticky={ids.length > 0}>
          <label className={styles.tick}>
            <input
              type="checkbox"
              className="form-check-input"
              checked={full}
              onChange={() => set(full ? [] : products.map(({ _id }) => _id))}
            />
            {products.length > MAX_PRODUCTS_AT_ONCE
              ? `Select the first ${MAX_PRODUCTS_AT_ONCE}`
              : 'Select all shown'}
          </label>
          {ids.length > 0 && (
            <div className="d-flex gap-2">
              {!restoring && <BulkEdit products={selected} />}
              <BusyButton
                variant="outline-secondary"
                busy={change.isPending}
                onClick={() => setAsked({ open: true, selected })}
              >
                {verb} {ids.length} selected
              </BusyButton>
            </div>
          )}
        </div>
      )}
      <ConfirmDialog
        open={asked.open}
        title={`${verb} ${asked.selected.length} ${plural(asked.selected.length, 'product')}?`}
        text={
          <>
            <strong className="d-block text-break">{namesOf(asked.selected)}</strong>{' '}
            {restoring
              ? 'Each goes back on sale, unless it was a draft.'
              : 'Each leaves the shop. You can restore it from Archived.'}
          </>
        }
        tone={restoring ? 'primary' : 'danger'}
        confirmLabel={verb}
        onCancel={close}
        onConfirm={() => {
          close();
          change.mutate(asked.selected);
        }}
      />
    </>
  );
}
