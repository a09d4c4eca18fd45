import { grouped } from '@haat/shared-contracts/text/grouped';
import { useId, type ReactNode } from 'react';
import styles from './filter-drawer.module.css';

interface TickProps {
  label: string;
  /** The number of matching products. Undefined until it has loaded. */
  count: number | undefined;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, count, checked, disabled, onChange }: TickProps): ReactNode {
  const countId = useId();
  return (
    <div className={styles.tick} data-none={count === 0}>
      <label>
        <input
          type="checkbox"
          className="form-check-input"
          aria-describedby={countId}
          checked={checked}
          disabled={disabled}
          onChange={({ target }) => onChange(target.checked)}
        />
        {label}
      </label>
      <span id={countId}>{count !== undefined && grouped(count)}</span>
    </div>
  );
}
