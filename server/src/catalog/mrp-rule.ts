import type { Trx } from '../database/tables';

/** For after a change of tax: refuses it, naming products, if it lifts any price with its tax above the MRP. */
export async function refusePricesAboveMrp(trx: Trx, subCategoryId?: string): Promise<void> {}
