import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { useField } from 'formik';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FindGoods } from './find-goods';
import styles from './staff-orders.module.css';
import type { TypedLine } from './typed-lines';

function Line({
  line,
  index,
  onRemove,
}: {
  line: TypedLine;
  index: number;
  onRemove: () => void;
}): ReactNode {
  const [count, { error }] = useField<string>(`products[${index}].count`);
  return (
    <li>
      <Picture src={line.imageUrl} alt="" width={40} />
      <span className={styles.name}>
        {line.name}
        <Price rupees={line.price} className="text-body-secondary" />
        <span className="text-danger" aria-live="polite">
          {error}
        </span>
      </span>
      <input
        {...count}
        className={`form-control ${styles.count}`}
        inputMode="numeric"
        autoComplete="off"
        aria-label={`Count of ${line.name}`}
        aria-invalid={Boolean(error)}
      />
      <IconButton icon={Trash2} label={`Remove ${line.name}`} onClick={onRemove} />
    </li>
  );
}

/** The form's `products`, with a search that adds to them. */
export function LinesField(): ReactNode {
  const [{ value: lines }, { touched, error }, { setValue }] = useField<TypedLine[]>('products');

  function add(product: Product, { _id, options, price, imageUrl }: Variant): void {
    if (lines.some(({ variant }) => variant === _id)) {
      const oneMore = (line: TypedLine): TypedLine => ({
        ...line,
        count: String((Number(line.count) || 0) + 1),
      });
      void setValue(lines.map((line) => (line.variant === _id ? oneMore(line) : line)));
      return;
    }
    const shown = { name: lineName(product.title, options), imageUrl: imageUrl ?? product.imageUrl, price };
    void setValue([...lines, { product: product._id, variant: _id, count: '1', ...shown }]);
  }

  return (
    <>
      <ul className={`${styles.rows} ${lines.length > 0 ? 'mb-3' : ''}`} aria-label="Items of the order">
        {lines.map((line, index) => (
          <Line
            key={line.variant}
            line={line}
            index={index}
            onRemove={() => void setValue(lines.filter((other) => other !== line))}
          />
        ))}
      </ul>
      <FindGoods onAdd={add} />
      <p className="text-danger mt-2 mb-0" aria-live="polite">
        {touched && typeof error === 'string' && error}
      </p>
    </>
  );
}
