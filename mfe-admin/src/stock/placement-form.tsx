import type { UnplacedStock } from '@haat/shared-contracts/catalog/stock';
import { pieceCount } from '@haat/shared-contracts/catalog/stock-inputs';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { object } from 'yup';
import { usePlaceStock } from './place-stock';
import styles from './unplaced-stock.module.css';

const WRITE_OFF = 'writeOff';

/** Asks how many of the waiting pieces go to each variant. Its fields are named by the variants' ids. */
export function PlacementForm({ stock, onClose }: { stock: UnplacedStock; onClose: () => void }): ReactNode {
  const { _id, quantity, variants } = stock;
  const place = usePlaceStock(_id);
  const fields = [...variants.map((variant) => variant._id), WRITE_OFF];
  const schema = object(Object.fromEntries(fields.map((field) => [field, pieceCount.default(0)]))).test(
    'total',
    (counts, { createError }) => {
      const total = fields.reduce((sum, field) => sum + (Number(counts[field]) || 0), 0);
      const message =
        total === 0 ? 'Say where the pieces go' : `These add up to ${total}, but only ${quantity} came back`;
      return (total > 0 && total <= quantity) || createError({ path: fields[0], message });
    },
  );

  return (
    <Form
      schema={schema}
      initialValues={Object.fromEntries(fields.map((field) => [field, '']))}
      basedOn={{ quantity }}
      draftKey={_id}
      className={styles.form}
      onSubmit={(counts, _helpers, basedOn) => {
        const moves = variants.map((variant) => ({ variant: variant._id, count: counts[variant._id] ?? 0 }));
        return place.mutateAsync(
          { moves, writeOff: counts[WRITE_OFF] ?? 0, basedOn },
          { onSuccess: onClose },
        );
      }}
    >
      {({ resetForm }) => (
        <>
          <div className={styles.counts}>
            {variants.map((variant) => (
              <TextField
                key={variant._id}
                name={variant._id}
                label={`Add to ${variantName(variant.options) || 'the stock'}`}
                hint={`${variant.quantity.toLocaleString('en-IN')} in stock now.`}
                inputMode="numeric"
                autoComplete="off"
              />
            ))}
            <TextField
              name={WRITE_OFF}
              label="Write off"
              hint="Not for sale."
              inputMode="numeric"
              autoComplete="off"
            />
          </div>
          <div className="d-flex gap-2">
            <SubmitButton>Update Stock</SubmitButton>
            <button
              type="button"
              className="btn btn-outline-secondary"
              onClick={() => {
                resetForm();
                onClose();
              }}
            >
              Cancel
            </button>
          </div>
        </>
      )}
    </Form>
  );
}
