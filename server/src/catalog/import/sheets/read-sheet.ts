import { SHEET_FIELD_NAMES, SHEET_FIELDS, SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import { tooManyRows, UnreadableFile } from '../../../platform/tabular/grid';
import { quoted } from '../../../platform/tabular/quoted';
import { readGrid } from '../../../platform/tabular/read-grid';
import { dropFalseCandidates, dropForeignIds, findHeader, type Header } from './find-header';
import { SheetFindings } from './findings';
import { looksForeign } from './foreign-shop';
import { productLines } from './product-lines';
import { readListedProducts } from './read-listed-products';
import { readWooCommerce } from './read-woocommerce';
import type { ReadOptions, Sheet } from './sheet-products';
import { Table } from './table';

type Contents = Omit<Sheet, 'problems' | 'skipped' | 'notes'>;

const NAMING_FIELDS = ['sku', 'title', 'handle', 'productId', 'variantId'] as const;

function candidatesOf({ names, candidates }: Header): Sheet['candidates'] {
  return Object.fromEntries(
    SHEET_FIELD_NAMES.filter((field) => candidates.has(field)).map((field) => [
      field,
      candidates.get(field)?.map((place) => names[place]),
    ]),
  );
}

function checkHeader(header: Header, map: ReadOptions['map'], findings: SheetFindings): void {
  const { row, names, places } = header;
  const candidates = candidatesOf(header);
  for (const field of SHEET_FIELD_NAMES) {
    const label = SHEET_FIELDS[field];
    const chosen = map?.[field]?.trim();
    const name = names[places.get(field) ?? -1];
    if (chosen && name === undefined)
      findings.problem(row, null, `The file has no column ${quoted(chosen)} to read ${label} from`);
    if (name === undefined) continue;
    const rivals = chosen ? names.filter((other) => other === name) : (candidates[field] ?? []);
    if (rivals.length < 2) continue;
    if (new Set(rivals.map((rival) => rival.toLowerCase())).size === 1)
      findings.problem(row, name, `${rivals.length} columns are headed ${quoted(name)}. Rename all but one`);
    else
      findings.problem(
        row,
        null,
        `Which column holds the ${label}: ${rivals.map(quoted).join(' or ')}?`,
        'map',
      );
  }
  if (findings.problemCount === 0 && !NAMING_FIELDS.some((field) => places.has(field)))
    findings.problem(
      row,
      null,
      'No column is headed Title or SKU. Add a header row, or match the columns',
      'map',
    );
}

async function readContents(file: Buffer, options: ReadOptions, findings: SheetFindings): Promise<Contents> {
  const { grid, passedOver, separated } = await readGrid(
    file,
    (top) => findHeader(top, options.map)?.rating ?? 0,
    options.onRows,
  );
  const header = findHeader(grid, options.map);
  if (!header) throw new UnreadableFile('The file is empty');
  dropFalseCandidates(header, grid);
  dropForeignIds(header, grid);
  const { format, names, places } = header;
  const columns: Sheet['columns'] = {};
  for (const field of SHEET_FIELD_NAMES) {
    const place = places.get(field);
    if (place !== undefined) columns[field] = names[place];
  }
  const read = new Set(places.values());
  const contents: Contents = {
    format,
    headers: names.filter(Boolean),
    columns,
    unreadColumns: names.filter((name, place) => name && !read.has(place)),
    candidates: candidatesOf(header),
    foreign: false,
    products: [],
  };
  checkHeader(header, options.map, findings);
  if (findings.problemCount > 0) return contents;

  for (const name of passedOver)
    findings.skip(
      null,
      `The sheet ${quoted(name)} was not read: only a workbook's first sheet of products is`,
    );
  const lines = productLines(grid, header, separated, findings);
  if (lines.length > SHEET_LIMITS.rows) throw tooManyRows();
  if (lines.length === 0 && findings.problemCount === 0)
    findings.problem(null, null, 'The file has no products under its header');
  options.onRows?.(grid.length);
  const table = new Table(header, lines, findings, options.photos);
  const products = format === 'woocommerce' ? readWooCommerce(table) : readListedProducts(table);
  return { ...contents, products, foreign: format !== 'haat' && looksForeign(table, products) };
}

/** Never rejects for what the file holds: that comes back as problems. */
export async function readSheet(file: Buffer, options: ReadOptions = {}): Promise<Sheet> {
  const findings = new SheetFindings();
  try {
    return { ...(await readContents(file, options, findings)), ...findings.notes() };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const problems = [{ row: error.row, column: null, text: error.message }];
    const columns = { headers: [], columns: {}, unreadColumns: [], candidates: {} };
    return { format: 'haat', ...columns, foreign: false, products: [], skipped: [], notes: [], problems };
  }
}
