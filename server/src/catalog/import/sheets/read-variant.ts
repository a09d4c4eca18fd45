import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import { LIMITS } from '@haat/shared-contracts/limits';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { headerKey } from './header-names';
import { readVariantPicture } from './read-pictures';
import { readWeight } from './read-weight';
import type { SheetVariant } from './sheet-products';
import type { Table } from './table';

const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** A spreadsheet keeps fifteen digits of a number. */
const FIRST_ROUNDED = 1e15;
const YES = /^(?:y|yes|true|1|incl\.?|inclusive|included|with tax)$/i;
const NO = /^(?:n|no|false|0|excl\.?|exclusive|excluded|extra|without tax)$/i;
/** What people and programs write in place of a blank. */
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

/** Null clears it. */
function readMrp(table: Table, line: Line): number | null | undefined {
  const cell = table.cell(line, 'mrp');
  if (typeof cell === 'string' && NO_MRP.test(cell)) return undefined;
  return table.clears(line, 'mrp') ? null : table.paise(line, 'mrp') || undefined;
}

function readTaxIncluded(table: Table, line: Line): boolean | undefined {
  const answer = table.text(line, 'taxIncluded');
  if (answer === undefined) return table.taxIncluded;
  if (YES.test(answer) || NO.test(answer)) return YES.test(answer);
  return table.refuse(line.row, 'taxIncluded', `${quoted(answer)} is no answer. Write Yes or No`);
}

function readStock(table: Table, line: Line): Pick<SheetVariant, 'stock' | 'untrackedStock'> {
  const stock = table.decimal(line, 'stock', LIMITS.stock);
  const untracked = table.has('tracker') && table.cell(line, 'tracker') === '';
  return untracked ? { untrackedStock: stock || undefined } : { stock };
}

/** All but its options. In another shop's file, the caller skips a variant that has no price. */
export function readVariant(table: Table, line: Line): SheetVariant {
  const { row } = line;
  const { format } = table.header;
  const id = readId(table, line, 'variantId');
  const sku = readSku(table, line);
  const mrp = readMrp(table, line);
  const pricePaise =
    table.paise(line, 'price') ?? (format === 'woocommerce' ? (mrp ?? undefined) : undefined);
  const { stock, untrackedStock } = readStock(table, line);
  const variant: SheetVariant = {
    row,
    id,
    sku,
    pricePaise,
    taxIncluded: readTaxIncluded(table, line),
    stock,
  };
  const [weight, image] = [readWeight(table, line), readVariantPicture(table, line)];
  if (weight !== undefined) variant.weight = weight;
  if (image) variant.image = image;
  if (format !== 'haat' && mrp !== null && headerKey(table.nameOf('mrp') ?? '') !== 'mrp')
    return { ...variant, untrackedStock, listPricePaise: mrp };

  if (pricePaise === 0 && format === 'haat') table.refuse(row, 'price', 'The price must be above 0');
  if (pricePaise && mrp && pricePaise > mrp) {
    const [price, limit] = [pricePaise, mrp].map((paise) => formatRupees(toRupees(paise)));
    table.refuse(row, 'price', `The price, ${price}, is above the MRP, ${limit}`);
  }
  variant.mrpPaise = mrp;
  if (untrackedStock) variant.untrackedStock = untrackedStock;
  return variant;
}
