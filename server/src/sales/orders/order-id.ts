import { newId } from '../../platform/database/ids';

const SHORT_IDS = 2 ** 20;
/** Odd, so multiplying by it maps the short ids one to one. */
const STRIDE = 648_055;

/** The last five digits, which screens show, differ across any million consecutive orders. */
export function newOrderId(sequence: number): string {
  const short = ((sequence % SHORT_IDS) * STRIDE) % SHORT_IDS;
  return newId().slice(0, 19) + short.toString(16).padStart(5, '0');
}
