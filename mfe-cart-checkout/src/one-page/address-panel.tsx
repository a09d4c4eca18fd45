import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import { ShortAddressFields } from '@haat/shared-ui/addresses/short-address-fields';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { EditLink } from '../checkout/edit-link';
import { BACK_TO_CHECKOUT } from '../checkout/shipping-panel';
import styles from './one-page.module.css';
import type { AddressChoice } from './use-address-choice';

function Option({
  checked,
  onChoose,
  children,
}: {
  checked: boolean;
  onChoose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={styles.option} data-chosen={checked}>
      <input
        type="radio"
        name="addressId"
        className="form-check-input"
        checked={checked}
        onChange={onChoose}
      />
      <span>{children}</span>
    </label>
  );
}

function Options({ choice: { options, chosen, choose } }: { choice: AddressChoice }): ReactNode {
  return (
    <div role="radiogroup" aria-label="Deliver to" className={styles.options}>
      {options.map(({ _id, name, flat, street, landmark, city, state, pinCode, mobile }) => (
        <Option key={_id} checked={_id === chosen?._id} onChoose={() => choose(_id)}>
          {name && <strong className="d-block">{name}</strong>}
          {[flat, street, landmark, city, `${state} ${pinCode}`].filter(Boolean).join(', ')}
          <span className="d-block">Mobile: {mobile}</span>
        </Option>
      ))}
      <Option checked={!chosen} onChoose={() => choose(undefined)}>
        A new address
      </Option>
    </div>
  );
}

export function AddressPanel({ choice, isGuest }: { choice: AddressChoice; isGuest: boolean }): ReactNode {
  const { options, chosen } = choice;
  const edit = chosen && (
    <EditLink to={editAddressPath(chosen._id)} state={BACK_TO_CHECKOUT} label="Edit Address" />
  );
  const logIn = (
    <Link to={PATHS.login} state={BACK_TO_CHECKOUT} className={styles.link}>
      Log in
    </Link>
  );
  return (
    <Panel title="Shipping Address" action={isGuest ? logIn : edit}>
      {options.length > 0 && <Options choice={choice} />}
      {!chosen && <ShortAddressFields />}
      {isGuest && (
        <TextField
          name="email"
          label="Email (optional)"
          type="email"
          autoComplete="email"
          autoCapitalize="none"
          hint="For your order's link and its invoice."
        />
      )}
    </Panel>
  );
}
