/** A backup does not know which document numbers were given out after it was made. The shop that it replaces may. */

import { DOCUMENT_KINDS, type DocumentKind } from '@haat/shared-contracts/invoices/document-kinds';
import type { Dialect } from '../../platform/database/dialect';
import type { Row, Trx } from '../../platform/database/tables';
import { unconfirmedKinds, writeSeries } from '../../sales/invoices/numbering';

type Series = Row<'document_series'>;

export interface NumberingState {
  /** Ids are random and a user's row is never removed, so this tells one shop from another. */
  firstUserId: string | undefined;
  lastOrderSeq: number;
  series: Series[];
  unconfirmed: DocumentKind[];
}

/** Undefined for an empty database, or one from before the shop issued documents. */
export async function readNumberingState(trx: Trx, dialect: Dialect): Promise<NumberingState | undefined> {
  if (!(await dialect.hasTable(trx, 'document_series'))) return undefined;
  const user = await trx.selectFrom('users').select('id').orderBy('seq').limit(1).executeTakeFirst();
  const order = await trx
    .selectFrom('orders')
    .select('seq')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    firstUserId: user?.id,
    lastOrderSeq: order?.seq ?? 0,
    series: await trx.selectFrom('document_series').selectAll().execute(),
    unconfirmed: (await dialect.hasTable(trx, 'unconfirmed_series')) ? await unconfirmedKinds(trx) : [],
  };
}

function nextSerial({ series }: NumberingState, { kind, year }: Series): number {
  return series.find((each) => each.kind === kind && each.year === year)?.next_serial ?? 1;
}

/** True if the replaced shop is older than the backup, so that its numbers cannot be trusted. */
function isBehind(replaced: NumberingState, restored: NumberingState): boolean {
  return (
    replaced.lastOrderSeq < restored.lastOrderSeq ||
    restored.series.some((series) => nextSerial(replaced, series) < series.next_serial)
  );
}

/** Continues each series from where the replaced shop had reached. Returns those that the merchant must confirm. */
export async function carryNumbering(
  trx: Trx,
  dialect: Dialect,
  replaced: NumberingState | undefined,
): Promise<DocumentKind[]> {
  const restored = await readNumberingState(trx, dialect);
  let unknown: readonly DocumentKind[] = DOCUMENT_KINDS;
  if (restored && replaced && replaced.firstUserId === restored.firstUserId) {
    for (const series of replaced.series) {
      if (series.next_serial > nextSerial(restored, series)) await writeSeries(trx, series);
    }
    if (!isBehind(replaced, restored)) unknown = replaced.unconfirmed;
  }
  for (const kind of unknown) {
    await trx
      .insertInto('unconfirmed_series')
      .values({ kind })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return unconfirmedKinds(trx);
}
