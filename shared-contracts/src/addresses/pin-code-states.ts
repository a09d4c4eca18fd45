/** Which states a PIN code can be in, judged by its first three digits. */

import { STATES, type State } from './states';

type Range = [first: number, last: number];

/** By GST state code. Ranges overlap where a post office serves both sides of a border, or an enclave. */
// prettier-ignore
const PREFIXES: Record<string, Range[]> = {
  '01': [[180, 199]], // Jammu and Kashmir
  '02': [[170, 179]], // Himachal Pradesh
  '03': [[140, 169]], // Punjab
  '04': [[140, 140], [160, 160]], // Chandigarh
  '05': [[244, 244], [246, 249], [262, 263]], // Uttarakhand
  '06': [[120, 139]], // Haryana
  '07': [[110, 119]], // Delhi
  '08': [[300, 349]], // Rajasthan
  '09': [[200, 247], [250, 262], [264, 289]], // Uttar Pradesh
  '10': [[800, 814], [817, 824], [840, 859]], // Bihar
  '11': [[737, 737]], // Sikkim
  '12': [[786, 787], [790, 792]], // Arunachal Pradesh
  '13': [[797, 798]], // Nagaland
  '14': [[795, 795]], // Manipur
  '15': [[796, 796]], // Mizoram
  '16': [[799, 799]], // Tripura
  '17': [[781, 783], [793, 794]], // Meghalaya
  '18': [[780, 789]], // Assam
  '19': [[700, 736], [738, 743]], // West Bengal
  '20': [[813, 816], [822, 822], [825, 839]], // Jharkhand
  '21': [[750, 779]], // Odisha
  '22': [[490, 499]], // Chhattisgarh
  '23': [[450, 489]], // Madhya Pradesh
  '24': [[360, 399]], // Gujarat
  '26': [[362, 362], [396, 396]], // Dadra and Nagar Haveli and Daman and Diu
  '27': [[400, 402], [404, 449]], // Maharashtra
  '29': [[560, 599]], // Karnataka
  '30': [[403, 403]], // Goa
  '31': [[682, 682]], // Lakshadweep
  '32': [[670, 699]], // Kerala
  '33': [[600, 669]], // Tamil Nadu
  '34': [[533, 533], [605, 605], [607, 607], [609, 609], [673, 673]], // Puducherry
  '35': [[744, 744]], // Andaman and Nicobar Islands
  '36': [[500, 509]], // Telangana
  '37': [[507, 507], [510, 539]], // Andhra Pradesh
  '38': [[194, 194]], // Ladakh
};

/** The Army Postal Service's codes follow a unit, wherever it is posted. */
const ARMY_PREFIXES: Range = [900, 998];

/** For a PIN code of six digits. Empty if no state's codes begin as it does. */
export function statesOfPinCode(pinCode: string): State[] {
  const prefix = Number(pinCode.slice(0, 3));
  const inRange = ([first, last]: Range): boolean => prefix >= first && prefix <= last;
  return STATES.filter(({ code }) => inRange(ARMY_PREFIXES) || PREFIXES[code]?.some(inRange));
}
