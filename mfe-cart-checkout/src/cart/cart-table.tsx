import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { Removed } from '@haat/shared-ui/states/removed';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LineTotal } from '../summary/line-total';
import { nameOf, stepCount } from './cart';
import styles from './cart-table.module.css';
import { changeCart } from './change-cart';
import { CountStepper } from './count-stepper';
import { LineTitle } from './line-title';
import type { CartRow, CartRows } from './use-cart-rows';

export function CartTable({ owner, rows, remove, undo }: CartRows & { owner: string }): ReactNode {
  const kept = rows.filter((row) => !row.removed);
  const columns: Column<CartRow>[] = [
    { header: 'S.NO', onPhone: 'hidden', cell: (row) => !row.removed && kept.indexOf(row) + 1 },
    {
      header: 'Image',
      cell: (row, index) => (
        <div className={row.removed ? styles.faded : undefined}>
          <Picture src={row.imageUrl} alt="" width={72} eager={index < 4} />
        </div>
      ),
    },
    {
      header: 'Title',
      cell: (row) =>
        row.removed ? (
          <Removed name={nameOf(row)} onUndo={() => undo(row.variantId)} />
        ) : (
          <LineTitle line={row} />
        ),
    },
    { header: 'Price', align: 'end', cell: (row) => !row.removed && <Price rupees={row.price} /> },
    {
      header: 'Quantity',
      cell: (row) =>
        !row.removed && (
          <CountStepper
            line={row}
            onStep={(step) => changeCart(owner, (cart) => stepCount(cart, row.variantId, step))}
          />
        ),
    },
    { header: 'Total', align: 'end', cell: (row) => !row.removed && <LineTotal line={row} /> },
    {
      header: 'Actions',
      align: 'end',
      cell: (row) =>
        !row.removed && (
          <IconButton
            icon={Trash2}
            label={`Remove ${nameOf(row)}`}
            tooltip="Remove"
            onClick={() => remove(row.variantId)}
          />
        ),
    },
  ];
  return (
    <div className={styles.cart}>
      <DataTable label="Cart items" columns={columns} rows={rows} keyOf={(row) => row.variantId} />
    </div>
  );
}
