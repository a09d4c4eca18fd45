import { resolveState, type State } from '@haat/shared-contracts/addresses/states';
import { readSection } from '../../core/settings/settings';
import type { Db } from '../../platform/database/tables';
import type { Seller } from './document';

export function stateLabel({ name, code }: State): string {
  return `${name} (${code})`;
}

/** The seller as the settings have it today. */
export async function readSeller(db: Db): Promise<{ seller: Seller; gstin: string }> {
  const { legalName, address, stateCode, gstin } = await readSection(db, 'seller');
  const { name } = await readSection(db, 'identity');
  const { phone, email } = await readSection(db, 'care');
  const state = resolveState(gstin.slice(0, 2) || stateCode);
  const seller = {
    shopName: name,
    legalName: legalName || name,
    address,
    state: state ? stateLabel(state) : '',
    contact: [phone, email].filter(Boolean).join(' · '),
  };
  return { seller, gstin };
}
