import { counted } from '@haat/shared-contracts/text/counted';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Removed } from '@haat/shared-ui/states/removed';
import { useFormikContext } from 'formik';
import { useState, type ReactNode } from 'react';
import { nameOf, plainFigures, type Grid } from './combinations';
import type { ProductValues, VariantRow } from './product-values';

const MAX_NAMED = 8;

interface Removal {
  name: string;
  before: Grid;
  after: Grid;
}

export interface GridRemoval {
  /** `after` is the grid without the thing that is named. */
  remove: (name: string, after: Grid) => void;
  /** The confirmation dialog, the write-off warning and the Undo button. */
  notes: ReactNode;
}

/** A product that is left with no rows keeps its whole stock. */
function writtenOff({ before, after }: Omit<Removal, 'name'>): VariantRow[] {
  if (after.rows.length === 0) return [];
  const stays = ({ _id }: VariantRow): boolean => after.rows.some((row) => row.savedStock && row._id === _id);
  return before.rows.filter((row) => row.savedStock && !stays(row));
}

function warningOf(rows: VariantRow[], { options }: Grid): string {
  const total = rows.reduce((sum, { savedStock = 0 }) => sum + savedStock, 0);
  const named = rows.slice(0, MAX_NAMED).map((row) => `${row.savedStock} of ${nameOf(options, row.values)}`);
  const more = rows.length > MAX_NAMED ? `, and ${counted(rows.length - MAX_NAMED, 'more variant')}` : '';
  return `When you save, this writes off ${counted(total, 'piece')} of stock: ${named.join(', ')}${more}.`;
}

/** Removes an option, a value or a row. It asks first if that writes off stock. */
export function useGridRemoval(): GridRemoval {
  const { values, initialValues, setValues } = useFormikContext<ProductValues>();
  const [removal, setRemoval] = useState<Removal>();
  const [asking, setAsking] = useState(false);

  function apply({ before, after }: Removal): void {
    const becomesPlain = before.rows.length > 0 && after.rows.length === 0;
    void setValues({ ...values, ...after, ...(becomesPlain && plainFigures(before.rows)) });
  }

  function remove(name: string, after: Grid): void {
    const next = { name, before: { options: values.options, rows: values.rows }, after };
    setRemoval(next);
    if (writtenOff(next).length > 0) setAsking(true);
    else apply(next);
  }

  // Undo restores the whole grid, so it is offered only until the grid is edited again.
  const canUndo = removal?.after.rows === values.rows && removal.after.options === values.options;
  const leaving = writtenOff({ before: initialValues, after: values });
  return {
    remove,
    notes: (
      <>
        {canUndo && (
          <Removed name={removal.name} onUndo={() => void setValues({ ...values, ...removal.before })} />
        )}
        {leaving.length > 0 && !asking && (
          <p className="text-body-secondary">{warningOf(leaving, initialValues)}</p>
        )}
        <ConfirmDialog
          open={asking}
          title={`Remove ${removal?.name}?`}
          text={removal && warningOf(writtenOff(removal), removal.before)}
          confirmLabel="Remove"
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            if (removal) apply(removal);
          }}
        />
      </>
    ),
  };
}
