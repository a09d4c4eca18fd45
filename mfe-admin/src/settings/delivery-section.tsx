import { SETTINGS_LIMITS } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { FieldArray, useField } from 'formik';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldError } from '../field-error';
import { SectionForm, toValues } from './section-form';
import styles from './settings.module.css';
import { SwitchField } from './switch-field';

const NEW_ZONE = { name: '', pinCodes: '', fee: '', freeFrom: '', days: '' };

function ZoneFields({ index, onRemove }: { index: number; onRemove: () => void }): ReactNode {
  const path = `zones[${index}]`;
  return (
    <fieldset className={styles.zone}>
      <legend>Zone {index + 1}</legend>
      <TextField name={`${path}.name`} label="Zone Name" placeholder="North-East" autoComplete="off" />
      <TextField
        name={`${path}.pinCodes`}
        label="PIN Codes"
        rows={2}
        spellCheck={false}
        hint="Whole codes or their first digits, with commas between. The longest match decides the zone."
      />
      <div className={styles.zoneFigures}>
        <TextField name={`${path}.fee`} label="Delivery Charge" inputMode="decimal" placeholder="As above" />
        <TextField name={`${path}.freeFrom`} label="Free From" inputMode="decimal" placeholder="As above" />
        <TextField name={`${path}.days`} label="Days to Deliver" inputMode="numeric" placeholder="As above" />
      </div>
      <button type="button" className="btn btn-outline-danger" onClick={onRemove}>
        Remove Zone<span className="visually-hidden"> {index + 1}</span>
      </button>
    </fieldset>
  );
}

function Zones(): ReactNode {
  const [{ value: zones }] = useField<object[]>('zones');
  return (
    <FieldArray name="zones">
      {(list) => (
        <div className={`${styles.wide} my-2`}>
          {zones.map((_zone, index) => (
            <ZoneFields key={index} index={index} onRemove={() => void list.remove(index)} />
          ))}
          <FieldError name="zones" />
          {zones.length < SETTINGS_LIMITS.zones && (
            <button type="button" className="btn btn-outline-secondary" onClick={() => list.push(NEW_ZONE)}>
              <Plus size={18} /> Add Zone
            </button>
          )}
        </div>
      )}
    </FieldArray>
  );
}

export function DeliverySection({ delivery }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="delivery"
      stored={delivery}
      extraValues={{ zones: delivery.zones.map(toValues) }}
      about="Charges are in rupees, and include their tax. A zone gives some PIN codes their own charge or days. If your home page or policies promise free delivery, change them too."
    >
      <TextField name="fee" label="Delivery Charge" inputMode="decimal" hint="0 is free" />
      <TextField
        name="freeFrom"
        label="Free From"
        inputMode="decimal"
        hint="The goods' value, after any discount"
      />
      <TextField name="codFee" label="Cash on Delivery Fee" inputMode="decimal" hint="Added to every order" />
      <TextField
        name="days"
        label="Days to Deliver"
        inputMode="numeric"
        hint="Shown as a date. Blank promises nothing."
      />
      <SwitchField name="roundToRupee" label="Round cash totals to the rupee" />
      <Zones />
    </SectionForm>
  );
}
