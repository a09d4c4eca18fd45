import type { Place } from '@haat/shared-contracts/addresses/address';
import { statesOfPinCode } from '@haat/shared-contracts/addresses/pin-code-states';
import { readTable, type District } from './table';

let table: District[] | undefined;

/** For a PIN code of six digits. One that the table lacks gets no city, and a state only if its first digits tell. */
export async function findPlace(pinCode: string): Promise<Place> {
  table ??= await readTable();
  const district = table.find(({ pinCodes }) => pinCodes.includes(pinCode));
  if (district) return { city: district.city, state: district.state };
  const [state, another] = statesOfPinCode(pinCode);
  return { city: '', state: state && !another ? state.name : '' };
}
