import { plural } from '@haat/shared-contracts/counted';
import type { Product } from '@haat/shared-contracts/entities';
import { MOST_PRODUCTS_AT_ONCE } from '@haat/shared-contracts/manage-products';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ReactNode } from 'react';
import type { Selection } from '../tables/use-selection';
import { useArchiveProducts } from './archive-products';
import styles from './manage-products-page.module.css';

interface SelectionBarProps {
  products: Product[];
  selection: Selection;
}

export function SelectionBar({ products, selection: { ids, full, set } }: SelectionBarProps): ReactNode {
  const restoring = products.some(({ archived }) => archived);
  const change = useArchiveProducts(restoring ? 'restore' : 'archive');
  // The dialog keeps its ids while it slides out.
  const [asked, setAsked] = useState({ open: false, ids });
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
            {products.length > MOST_PRODUCTS_AT_ONCE
              ? `Select the first ${MOST_PRODUCTS_AT_ONCE}`
              : 'Select all shown'}
          </label>
          {ids.length > 0 && (
            <BusyButton busy={change.isPending} onClick={() => setAsked({ open: true, ids })}>
              {verb} {ids.length} selected
            </BusyButton>
          )}
        </div>
      )}
      <ConfirmDialog
        open={asked.open}
        title={`${verb} ${asked.ids.length} ${plural(asked.ids.length, 'product')}?`}
        text={
          restoring
            ? 'Each goes back on sale, unless it was a draft.'
            : 'Each leaves the shop. You can restore it from Archived.'
        }
        tone={restoring ? 'primary' : 'danger'}
        confirmLabel={verb}
        onCancel={close}
        onConfirm={() => {
          close();
          change.mutate(asked.ids);
        }}
      />
    </>
  );
}
