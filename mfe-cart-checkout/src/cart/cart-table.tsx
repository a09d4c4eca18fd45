import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LineTotal } from '../summary/line-total';
import { nameOf, stepCount } from './cart';
import styles from './cart-table.module.css';
import { changeCart, removeItem } from './change-cart';
import { CountStepper } from './count-stepper';
import type { CheckedLine } from './line-problems';
import { LineTitle } from './line-title';

interface CartTableProps {
  owner: string;
  lines: CheckedLine[];
  onRemoved: () => void;
}

export function CartTable({ owner, lines, onRemoved }: CartTableProps): ReactNode {
  const columns: Column<CheckedLine>[] = [
    { header: 'S.NO', onPhone: 'hidden', cell: (_line, index) => index + 1 },
    {
      header: 'Image',
      cell: (line, index) => <Picture src={line.imageUrl} alt="" width={72} eager={index < 4} />,
    },
    { header: 'Title', cell: (line) => <LineTitle line={line} /> },
    { header: 'Price', align: 'end', cell: (line) => <Price rupees={line.price} /> },
    {
      header: 'Quantity',
      cell: (line) => (
        <CountStepper
          line={line}
          onStep={(step) => changeCart(owner, (cart) => stepCount(cart, line.variantId, step))}
        />
      ),
    },
    { header: 'Total', align: 'end', cell: (line) => <LineTotal line={line} /> },
    {
      header: 'Actions',
      align: 'end',
      cell: (line) => (
        <IconButton
          icon={Trash2}
          label={`Remove ${nameOf(line)}`}
          tooltip="Remove"
          onClick={() => {
            removeItem(owner, line.variantId);
            onRemoved();
          }}
        />
      ),
    },
  ];
  return (
    <div className={styles.cart}>
      <DataTable label="Cart items" columns={columns} rows={lines} keyOf={(line) => line.variantId} />
    </div>
  );
}
