import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
import { gridBuilder, TOP_ROWS, UnreadableFile, type Grid, type RateGrid } from './grid';
import { toUtf8 } from './to-utf8';

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const MAX_ROW_BYTES = 2 * 1024 * 1024;
/** Byte-order marks, then Excel's optional `sep=;` line, which it does not count as a row. */
const PREAMBLE = /^(?:\xEF\xBB\xBF)*(?:"?sep=([,;\t|])"?[,;\t]*(?:\r\n|\n|\r))?/i;

const CSV_OPTIONS = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  skip_empty_lines: true,
  // Files typed by hand have spaces before their quotes, or a bare one as in 32" TV.
  ltrim: true,
  relax_quotes: true,
} satisfies Options;

function unclosedQuote(row: number): UnreadableFile {
  return new UnreadableFile(
    'A quotation mark (") opens a cell and is never closed. Close it, or remove it',
    row,
  );
}

/**
 * `relax_quotes` leaves a cell's quotes in place if no separator follows the closing one. Either spaces follow it,
 * or an unclosed quote has swallowed the rows up to the next quote.
 */
function repairQuotes(cell: string, source: Buffer, row: number): string {
  const wasQuoted = (text: string): boolean => source.includes(`"${text.replaceAll('"', '""')}"`);
  if (wasQuoted(cell)) return cell;
  const inner = /^"(.*)"\s+$/s.exec(cell)?.[1];
  if (inner !== undefined && wasQuoted(inner)) return inner;
  if (/[\r\n]/.test(cell)) throw unclosedQuote(row);
  return cell;
}

async function parseGrid(text: Buffer, delimiter: string, onRows?: (count: number) => void): Promise<Grid> {
  const { grid, add } = gridBuilder();
  let rowStart = 0;
  const parser = parse({
    ...CSV_OPTIONS,
    delimiter,
    on_record(cells, { bytes: rowEnd, records, empty_lines: emptyLines }) {
      const row = records + emptyLines;
      for (const [at, cell] of cells.entries())
        if (cell.startsWith('"')) cells[at] = repairQuotes(cell, text.subarray(rowStart, rowEnd), row);
      add(cells, row);
      rowStart = rowEnd;
      return null;
    },
  });
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let at = 0; at < text.length; at += CHUNK_BYTES) {
      if (at - rowStart > MAX_ROW_BYTES)
        throw new UnreadableFile(
          'The row is over 2 MB long. Look for an unclosed quotation mark',
          grid.length + 1,
        );
      yield text.subarray(at, at + CHUNK_BYTES);
      await new Promise(setImmediate);
      onRows?.(grid.length);
    }
  }
  await pipeline(chunks, parser.resume()).catch((error: unknown) => {
    throw error instanceof CsvError
      ? unclosedQuote(Number(error.records) + Number(error.empty_lines) + 1)
      : error;
  });
  return grid;
}

/** Tries each separator on the first rows. */
function bestSeparator(text: Buffer, rate: RateGrid): string {
  const sample = text.subarray(0, CHUNK_BYTES);
  // The sample may end inside a quoted cell. The rows before that are enough.
  const options = { ...CSV_OPTIONS, to: TOP_ROWS, skip_records_with_error: true };
  const ratings = SEPARATORS.map((delimiter) => rate(parseSync(sample, { ...options, delimiter })));
  return SEPARATORS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

/** Reads CSV or TSV, with whichever separator gives the best table. */
export async function readCsv(file: Buffer, rate: RateGrid, onRows?: (count: number) => void): Promise<Grid> {
  const whole = toUtf8(file);
  const [preamble = '', declared] = PREAMBLE.exec(whole.toString('latin1', 0, 200)) ?? [];
  const text = whole.subarray(preamble.length);
  return parseGrid(text, declared ?? bestSeparator(text, rate), onRows);
}
