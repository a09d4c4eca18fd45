/** What a courier in India needs of an address. The checkout imports this file, so it uses no yup. */

import { digitsOf } from '../text/digits';
import type { AddressFields } from './address';
import { statesOfPinCode } from './pin-code-states';
import { resolveState } from './states';

export type CheckedFields = Pick<AddressFields, 'mobile' | 'pinCode' | 'state' | 'country'>;

export interface AddressProblem {
  field: 'mobile' | 'pinCode';
  /** It names the field. */
  message: string;
}

export const MOBILE_FORMAT = 'Mobile Number must be 10 digits, starting with 6, 7, 8 or 9';
export const PIN_CODE_FORMAT = 'Pin Code must be 6 digits, not starting with 0';

const INDIA =
  /^((the)?republicof)?(in|ind|indian?|indai|inida|indiya|bharath?|hindustan|भारत|इंडिया|इण्डिया|ভারত|ભારત|ਭਾਰਤ|ଭାରତ|இந்தியா|భారతదేశం|ಭಾರತ|ഇന്ത്യ)+$/;

/** Spaces, dashes, brackets, dots, and the invisible marks that come with a number copied from a phone's contacts. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}().]/gu;

export function isIndia(country: string): boolean {
  return INDIA.test(country.toLowerCase().replace(/[^\p{L}\p{M}]/gu, ''));
}

/** Without separators and with ASCII digits. Any other character stays, so that it fails the check. */
function compact(typed: string): string {
  return Array.from(typed.replace(SEPARATORS, ''), (character) => digitsOf(character) || character).join('');
}

/** The ten digits, without +91 or a leading 0. Undefined unless it is an Indian mobile number. */
export function readMobile(typed: string): string | undefined {
  return /^(?:(?:\+|0{0,2})91)?0?([6-9]\d{9})$/.exec(compact(typed))?.[1];
}

export function readPinCode(typed: string): string | undefined {
  return /^[1-9]\d{5}$/.exec(compact(typed))?.[0];
}

/** An unrecognised state is accepted: the parcel goes by its PIN code, and the invoice is held for an admin. */
function pinCodeProblem(address: CheckedFields): string | undefined {
  const pinCode = readPinCode(address.pinCode);
  if (!pinCode) return PIN_CODE_FORMAT;
  const state = resolveState(address.state);
  const possible = statesOfPinCode(pinCode);
  if (!state || possible.includes(state)) return undefined;
  const where = possible.length > 0 ? `in ${possible.map(({ name }) => name).join(' or ')}, not` : 'not in';
  return `Pin Code ${pinCode} is ${where} ${state.name}. Check the Pin Code and the State`;
}

/** Empty for an address that a courier can use, and for any address outside India. */
export function addressProblems(address: CheckedFields): AddressProblem[] {
  if (!isIndia(address.country)) return [];
  const problems: AddressProblem[] = [];
  if (!readMobile(address.mobile)) {
    problems.push({ field: 'mobile', message: MOBILE_FORMAT });
  }
  const message = pinCodeProblem(address);
  if (message) problems.push({ field: 'pinCode', message });
  return problems;
}

/** An Indian address with its mobile number and PIN code as plain digits. What cannot be read stays as typed. */
export function tidyAddress<Address extends CheckedFields>(address: Address): Address {
  if (!isIndia(address.country)) return address;
  const { mobile, pinCode } = address;
  return { ...address, mobile: readMobile(mobile) ?? mobile, pinCode: readPinCode(pinCode) ?? pinCode };
}
