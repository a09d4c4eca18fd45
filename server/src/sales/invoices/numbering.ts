import type { BasedOn } from '@haat/shared-contracts/api/stale';
import {
  DOCUMENT_KINDS,
  DOCUMENT_NAMES,
  type DocumentKind,
} from '@haat/shared-contracts/invoices/document-kinds';
import type { Numbering } from '@haat/shared-contracts/invoices/documents';
import type { NumberingInput } from '@haat/shared-contracts/invoices/inputs';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import type { Dialect } from '../../platform/database/dialect';
import { indiaDate } from '../../platform/database/india-time';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';

type Series = Row<'document_series'>;
type Numbered = Pick<Row<'documents'>, 'year' | 'serial' | 'number' | 'issued_at'>;

const PREFIXES: Record<DocumentKind, string> = { invoice: 'INV', 'credit-note': 'CN', receipt: 'RCT' };

/** One lock for all series. Take it after any other, to avoid a deadlock. */
export function lockNumbers(trx: Trx, dialect: Dialect): Promise<void> {
  return dialect.lock(trx, 'document-numbers');
}

/** The calendar year in which that instant's financial year began, on 1 April in India. */
function financialYearOf(instant: number): number {
  const date = indiaDate(instant);
  return Number(date.slice(0, 4)) - (date.slice(5) < '04-01' ? 1 : 0);
}

const twoDigits = (year: number): string => String(year).slice(-2);

/** Such as INV-2627-000001, which leaves one of the 16 characters that the law allows for a seventh digit. */
function numberOf(kind: DocumentKind, year: number, serial: number): string {
  return `${PREFIXES[kind]}-${twoDigits(year)}${twoDigits(year + 1)}-${String(serial).padStart(6, '0')}`;
}

async function readSeries(db: Db, kind: DocumentKind, year: number): Promise<Series> {
  const series = await db
    .selectFrom('document_series')
    .selectAll()
    .where('kind', '=', kind)
    .where('year', '=', year)
    .executeTakeFirst();
  return series ?? { kind, year, next_serial: 1, last_issued_at: 0 };
}

export async function writeSeries(trx: Trx, series: Series): Promise<void> {
  await trx
    .insertInto('document_series')
    .values(series)
    .onConflict((conflict) => conflict.columns(['kind', 'year']).doUpdateSet(series))
    .execute();
}

export async function unconfirmedKinds(db: Db): Promise<DocumentKind[]> {
  const rows = await db.selectFrom('unconfirmed_series').select('kind').execute();
  return DOCUMENT_KINDS.filter((kind) => rows.some((row) => row.kind === kind));
}

/**
 * True if that series waits to be confirmed after a restore. The order is then noted, under the lock that a
 * confirmation takes, so that the confirmation issues its document.
 */
export async function holdForNumber(
  trx: Trx,
  dialect: Dialect,
  kind: DocumentKind,
  orderId: string,
): Promise<boolean> {
  await lockNumbers(trx, dialect);
  if (!(await unconfirmedKinds(trx)).includes(kind)) return false;
  await trx
    .insertInto('numbering_holds')
    .values({ order_id: orderId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

/**
 * The count moves in the document's own transaction, so a failure leaves no gap. The clock is read under the lock,
 * and never behind the series' last date, so dates follow numbers even where two servers' clocks differ.
 */
export async function takeNumber(
  trx: Trx,
  dialect: Dialect,
  kind: DocumentKind,
  notBefore = 0,
): Promise<Numbered> {
  await lockNumbers(trx, dialect);
  const now = Math.max(Date.now(), notBefore);
  const { year, next_serial: serial, last_issued_at } = await readSeries(trx, kind, financialYearOf(now));
  const issued_at = Math.max(now, last_issued_at);
  await writeSeries(trx, { kind, year, next_serial: serial + 1, last_issued_at: issued_at });
  return { year, serial, number: numberOf(kind, year, serial), issued_at };
}

export async function readNumbering(db: Db, year = financialYearOf(Date.now())): Promise<Numbering> {
  const all = await Promise.all(DOCUMENT_KINDS.map((kind) => readSeries(db, kind, year)));
  const byKind = <Value>(valueOf: (series: Series) => Value): Record<DocumentKind, Value> =>
    Object.fromEntries(all.map((series) => [series.kind, valueOf(series)])) as Record<DocumentKind, Value>;
  return {
    financialYear: `${year}-${twoDigits(year + 1)}`,
    next: byKind(({ next_serial }) => next_serial),
    nextNumbers: byKind(({ kind, next_serial }) => numberOf(kind, year, next_serial)),
    unconfirmed: await unconfirmedKinds(db),
    waitingOrders: await countOf(db.selectFrom('numbering_holds')),
  };
}

/** For this financial year. Giving a number confirms it. Lowering is refused, since it could give one out twice. */
export function raiseNumbering(
  runtime: Runtime,
  input: NumberingInput,
  actor: AuditActor,
  basedOn: BasedOn | undefined,
): Promise<void> {
  return runtime.db.transaction().execute(async (trx) => {
    await lockNumbers(trx, runtime.dialect);
    const year = financialYearOf(Date.now());
    const current = await readNumbering(trx, year);
    requireUnchanged(basedOn, current, 'numbering');
    for (const kind of DOCUMENT_KINDS) {
      const [before, next] = [current.next[kind], input[kind]];
      const confirms = current.unconfirmed.includes(kind);
      if (next === undefined || (next === before && !confirms)) continue;
      const name = `next ${DOCUMENT_NAMES[kind].toLowerCase()} number`;
      if (next < before) throw new Refusal(409, `The ${name} is already ${before}, and cannot be lowered`);
      await writeSeries(trx, { ...(await readSeries(trx, kind, year)), next_serial: next });
      await trx.deleteFrom('unconfirmed_series').where('kind', '=', kind).execute();
      const number = numberOf(kind, year, next);
      await recordAudit(trx, actor, {
        action: confirms ? 'numbering.confirm' : 'numbering.raise',
        subjectId: kind,
        summary: confirms ? `Confirmed ${number} as the ${name}` : `Raised the ${name} to ${number}`,
        before: { next: before },
        after: { next },
      });
    }
  });
}
