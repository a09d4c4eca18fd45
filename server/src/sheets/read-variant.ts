import { ID_PATTERN } from '@haat/shared-contracts/ids';
import { LIMITS } from '@haat/shared-contracts/limits';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { quoted } from './findings';
import { headerKey } from './header-names';
import type { SheetVariant } from './sheet-products';
import type { Line, Table } from './table';

const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** A spreadsheet keeps fifteen digits of a number. */
const FIRST_ROUNDED = 1e15;
const NO_MRP = /^(?:(?:₹|rs\.?)?\s*[-–—]+|n\.?\/?a\.?|nil|none|null)?$/i;

export function readId(table: Table, line: Line, column: 'productId' | 'variantId'): string | undefined {
  const id = table.text(line, column)?.toLowerCase();
  if (id === undefined || ID_PATTERN.test(id)) return id;
  return table.refuse(
    line.row,
    column,
    `${quoted(id)} is not an id of this shop. Leave it as exported, or blank`,
  );
}

export function readSku(table: Table, line: Line): string | undefined {
  const cell = table.cell(line, 'sku');
  const rounded =
    typeof cell === 'number' ? cell >= FIRST_ROUNDED : typeof cell === 'string' && ROUNDED.test(cell);
  if (!rounded) return table.text(line, 'sku', LIMITS.skuLength);
  const sku = quoted(table.peek(line, 'sku'));
  return table.refuse(
    line.row,
    'sku',
    `A spreadsheet has rounded the SKU to ${sku}. Format the column as Text and type it again`,
  );
}

/** Null when the cell says that there is none. */
function readMrp(table: Table, line: Line): number | null | undefined {
  if (!table.has('mrp')) return undefined;
  const cell = table.cell(line, 'mrp');
  if (typeof cell === 'string' && NO_MRP.test(cell)) return null;
  const paise = table.paise(line, 'mrp');
  return paise === 0 ? null : paise;
}

/** All but its options. */
export function readVariant(table: Table, line: Line): SheetVariant {
  const { row } = line;
  const { format } = table.header;
  const id = readId(table, line, 'variantId');
  const sku = readSku(table, line);
  const mrp = readMrp(table, line);
  const pricePaise =
    table.paise(line, 'price') ?? (format === 'woocommerce' ? (mrp ?? undefined) : undefined);
  const stock = table.decimal(line, 'stock', LIMITS.stock);
  const variant: SheetVariant = { row, id, sku, pricePaise, stock };
  if (pricePaise === 0) table.refuse(row, 'price', 'The price must be above 0');
  if (format !== 'haat' && headerKey(table.nameOf('mrp') ?? '') !== 'mrp')
    return { ...variant, listPricePaise: mrp };

  if (pricePaise && mrp && pricePaise > mrp) {
    const [price, most] = [pricePaise, mrp].map((paise) => formatRupees(toRupees(paise)));
    table.refuse(row, 'price', `The price, ${price}, is above the MRP, ${most}`);
  }
  variant.mrpPaise = mrp;
  return variant;
}
