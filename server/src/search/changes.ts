import type { Trx } from '../database/tables';

/** Every transaction that writes a product, its variants or its pictures says so here. `all` is for a change that reaches many. */
export async function markChanged(trx: Trx, productIds: readonly string[] | 'all'): Promise<void> {}
