/** What invoices and packing slips print alike. */

import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { indiaDate } from '../../../platform/database/india-time';
import { MUTED } from '../../../platform/pdf/paper';
import type { Text } from '../../../platform/pdf/text';

export function label(text: string): Text {
  return { text: text.toUpperCase(), size: 7, bold: true, color: MUTED };
}

export function note(text: string): Text {
  return { text, size: 7.5, color: MUTED };
}

/** Such as 'GSTIN: …', or nothing when there is no value. */
export function named(name: string, value: string | null): string {
  return value ? `${name}: ${value}` : '';
}

/** DD-MM-YYYY, in India. */
export function dateOf(instant: number): string {
  return indiaDate(instant).split('-').reverse().join('-');
}

export function addressLines(address: AddressFields): string {
  const { flat, street, landmark, city, state, pinCode, country } = address;
  const lines = [`${flat}, ${street}`, named('Landmark', landmark), `${city}, ${state} ${pinCode}`, country];
  return lines.join('\n');
}
