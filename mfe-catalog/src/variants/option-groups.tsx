import type { ReactNode } from 'react';
import pills from '../pills.module.css';
import type { Availability, VariantChoice } from './use-variant-choice';
import styles from './variants.module.css';

const NOTES: Record<Availability, string | undefined> = {
  'in stock': undefined,
  'sold out': 'sold out',
  'not made': 'not available',
};

/** A group of radio buttons for each option. */
export function OptionGroups({ choice }: { choice: VariantChoice }): ReactNode {
  return choice.options.map(({ id, name, picked, asked, values }) => (
    <div key={name} role="radiogroup" aria-labelledby={id} aria-invalid={asked} className={styles.group}>
      <p>
        <b id={id}>{name}</b> {picked}
        {asked && <span role="alert">Please choose one</span>}
      </p>
      <div className={pills.pills}>
        {values.map(({ value, availability }) => (
          <label
            key={value}
            className={pills.pill}
            data-availability={availability}
            title={NOTES[availability]}
          >
            <input
              type="radio"
              name={id}
              aria-label={NOTES[availability] && `${value}, ${NOTES[availability]}`}
              data-replay={`option:${name}:${value}`}
              checked={value === picked}
              onChange={() => choice.pick(name, value)}
            />
            <span>{value}</span>
          </label>
        ))}
      </div>
    </div>
  ));
}
