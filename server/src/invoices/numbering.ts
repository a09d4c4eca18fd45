import {
  DOCUMENT_KINDS,
  DOCUMENT_NAMES,
  type DocumentKind,
  type Numbering,
} from '@haat/shared-contracts/documents';
import type { NumberingInput } from '@haat/shared-contracts/schemas/documents';
import { recordAudit, type AuditActor } from '../audit/record-audit';
import type { Dialect } from '../database/dialect';
import { indiaDate } from '../database/india-time';
import type { Db, Row, Trx } from '../database/tables';
import { Refusal } from '../http/refusal';
import type { Shop } from '../shop/shop';

type Series = Row<'document_series'>;
type Numbered = Pick<Row<'documents'>, 'year' | 'serial' | 'number' | 'issued_at'>;

/** One for all series, and the last lock that a transaction takes. */
const LOCK = 'document-numbers';
const PREFIXES: Record<DocumentKind, string> = { invoice: 'INV', 'credit-note': 'CN', receipt: 'RCT' };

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

async function writeSeries(trx: Trx, series: Series): Promise<void> {
  await trx
    .insertInto('document_series')
    .values(series)
    .onConflict((conflict) => conflict.columns(['kind', 'year']).doUpdateSet(series))
    .execute();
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
  await dialect.lock(trx, LOCK);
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
  };
}

/** For this financial year. Lowering is refused, since it could give a number out twice. */
export function raiseNumbering(shop: Shop, input: NumberingInput, actor: AuditActor): Promise<Numbering> {
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lock(trx, LOCK);
    const year = financialYearOf(Date.now());
    for (const kind of DOCUMENT_KINDS) {
      const series = await readSeries(trx, kind, year);
      const [before, next = before] = [series.next_serial, input[kind]];
      if (next === before) continue;
      const name = `next ${DOCUMENT_NAMES[kind].toLowerCase()} number`;
      if (next < before) throw new Refusal(409, `The ${name} is already ${before}, and cannot be lowered`);
      await writeSeries(trx, { ...series, next_serial: next });
      await recordAudit(trx, actor, {
        action: 'numbering.raise',
        subjectId: kind,
        summary: `Raised the ${name} to ${numberOf(kind, year, next)}`,
        before: { next: before },
        after: { next },
      });
    }
    return readNumbering(trx, year);
  });
}
