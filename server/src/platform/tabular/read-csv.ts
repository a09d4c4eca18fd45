import { CsvError, parse, type Options } from 'csv-parse';
import { gridBuilder, TOP_ROWS, UnreadableFile, type Grid, type RateGrid } from './grid';
import { toUtf8 } from './to-utf8';

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const LONGEST_ROW_BYTES = 2 * 1024 * 1024;
const LOOSE: Options = { relax_quotes: true, ltrim: true };
/** Files typed by hand have spaces around their quotes, or a bare one as in 32" TV. */
const STRICTEST_FIRST: Options[] = [{}, { trim: true }, LOOSE];

class BadQuote extends UnreadableFile {
  constructor(row: number) {
    super('A quotation mark (") opens a cell and is never closed. Close it, or remove it', row);
  }
}

async function parseInto(
  { grid, add }: ReturnType<typeof gridBuilder>,
  text: Buffer,
  options: Options,
  onRows?: (count: number) => void,
): Promise<void> {
  let bytesInRow = 0;
  const parser = parse({
    ...options,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    skip_empty_lines: true,
    on_record(cells, { records, empty_lines: emptyLines }) {
      bytesInRow = 0;
      add(cells, records + emptyLines);
      return null;
    },
  });
  const feed = async (): Promise<void> => {
    for (let at = 0; at < text.length && !parser.destroyed; at += CHUNK_BYTES) {
      if (bytesInRow > LONGEST_ROW_BYTES)
        throw new UnreadableFile(
          'The row is over 2 MB long. Look for an unclosed quotation mark',
          grid.length + 1,
        );
      bytesInRow += CHUNK_BYTES;
      parser.write(text.subarray(at, at + CHUNK_BYTES));
      await new Promise(setImmediate);
      onRows?.(grid.length);
    }
    parser.end();
  };
  await new Promise<void>((resolve, reject) => {
    const fail = (error: unknown): void => {
      parser.destroy();
      reject(
        error instanceof CsvError
          ? new BadQuote(Number(error.records) + Number(error.empty_lines) + 1)
          : (error as Error),
      );
    };
    parser.on('error', fail).on('end', resolve).resume();
    feed().catch(fail);
  });
}

async function bestSeparator(text: Buffer, rate: RateGrid): Promise<string> {
  const ratings: number[] = [];
  for (const delimiter of SEPARATORS) {
    const top = gridBuilder();
    // The sample may end inside a quoted cell. The rows before that are enough.
    await parseInto(top, text.subarray(0, CHUNK_BYTES), { ...LOOSE, delimiter, to: TOP_ROWS }).catch(
      () => {},
    );
    ratings.push(rate(top.grid));
  }
  return SEPARATORS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

/** Read loosely, an unclosed quote swallows the rows up to the next quote, and stays at the cell's start. */
function refuseSwallowedRows(grid: Grid): void {
  const index = grid.findIndex((row) =>
    row.some((cell) => typeof cell === 'string' && /^"[^\r\n]*[\r\n]/.test(cell)),
  );
  if (index >= 0) throw new BadQuote(index + 1);
}

/** Separated text, with whichever separator gives the best table. */
export async function readCsv(file: Buffer, rate: RateGrid, onRows?: (count: number) => void): Promise<Grid> {
  const whole = toUtf8(file);
  // Excel obeys this line, and does not count it as a row.
  const declared = /^"?sep=([,;\t|])"?[,;\t]*(?:\r\n|\n|\r)/i.exec(whole.toString('latin1', 0, 200));
  const text = whole.subarray(declared?.[0].length ?? 0);
  const delimiter = declared?.[1] ?? (await bestSeparator(text, rate));
  for (let attempt = 0; ; attempt += 1) {
    const quoting = STRICTEST_FIRST[attempt];
    const builder = gridBuilder();
    try {
      await parseInto(builder, text, { ...quoting, delimiter }, onRows);
      if (quoting === LOOSE) refuseSwallowedRows(builder.grid);
      return builder.grid;
    } catch (error) {
      if (quoting === LOOSE || !(error instanceof BadQuote)) throw error;
    }
  }
}
