import { sql } from 'kysely';
import type { CheckContext } from './rule';

export async function stockEqualsItsLedger({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<{ id: string; product_id: string; stock: number; ledger: number }>`
    select variants.id, product_id, stock, cast(coalesce(sum(change), 0) as bigint) as ledger
    from variants left join stock_ledger on variant_id = variants.id
    group by variants.id
    having stock <> coalesce(sum(change), 0)
    order by variants.id`.execute(db);
  return rows.map(
    ({ id, product_id, stock, ledger }) =>
      `Variant ${id} of product ${product_id} has a stock of ${stock}, but its ledger adds up to ${ledger}.`,
  );
}
