import { DEFAULT_STORE_FACTS, type StoreFacts } from '@haat/shared-contracts/store';
import type { Db } from '../database/tables';

export async function readStoreFacts(db: Db): Promise<StoreFacts> {
  return DEFAULT_STORE_FACTS;
}
