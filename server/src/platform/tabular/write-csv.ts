import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { guardFormula, guardText } from './text-guard';

export type Cell = string | number | null;
type Rows = Iterable<Cell[]> | AsyncIterable<Cell[]>;

const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_PER_CHUNK = 500;
const WHOLE_DATE = /^(?:\d{4}-\d\d-\d\d|\d\d[-/](?:\d\d|[A-Z][a-z]{2})[-/]\d{4})(?: \d\d:\d\d(?::\d\d)?)?$/;

async function* chunksOf(rows: Rows, guard: (text: string) => string, mark: string): AsyncGenerator<string> {
  let start = mark;
  let waiting: Cell[][] = [];
  const chunk = (): string =>
    // Where Excel splits at semicolons, an unquoted one would start a cell that has no guard.
    start +
    stringify(waiting, { record_delimiter: 'windows', quoted_match: /[\r\n\t;]/, cast: { string: guard } });
  for await (const row of rows) {
    if (waiting.push(row) < ROWS_PER_CHUNK) continue;
    yield chunk();
    [start, waiting] = ['', []];
  }
  yield chunk();
}

/**
 * CSV that Excel opens right. Strings stay text, whatever they start with; numbers are written plainly. A whole
 * date, such as 2026-03-31, is left for the spreadsheet to sort by, unless `datesAsText`. In a file `forProgram`, only
 * formulas are guarded.
 */
export function writeCsv(
  rows: Rows,
  { datesAsText = false, forProgram = false, byteOrderMark = true } = {},
): Readable {
  const guard = (text: string): string => (!datesAsText && WHOLE_DATE.test(text) ? text : guardText(text));
  const chunks = chunksOf(rows, forProgram ? guardFormula : guard, byteOrderMark ? BYTE_ORDER_MARK : '');
  return Readable.from(chunks, { objectMode: false });
}

/** Marks the reply as a CSV file to save. `name` is ASCII. */
export function asCsvDownload(reply: FastifyReply, name: string): void {
  reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
}
