import { LIMITS } from '@haat/shared-contracts/limits';
import { OPTION_COLUMNS } from './find-header';
import { quoted } from './findings';
import type { Line, Table } from './table';

export function hasOptions(table: Table, line: Line): boolean {
  return OPTION_COLUMNS.some(([, value]) => table.cell(line, value) !== '');
}

/** A name is given in the row, or in the product's first, or is the header of a column such as Size. */
export function readOptions(table: Table, line: Line, first: Line): Record<string, string> | undefined {
  if (!hasOptions(table, line)) return undefined;
  const options: [string, string][] = [];
  for (const [nameColumn, valueColumn] of OPTION_COLUMNS) {
    const value = table.text(line, valueColumn, LIMITS.optionLength);
    if (value === undefined) continue;
    const name = table.has(nameColumn)
      ? (table.text(line, nameColumn, LIMITS.optionLength) ?? table.peek(first, nameColumn))
      : headerAsName(table.nameOf(valueColumn) ?? '');
    if (!name)
      table.refuse(line.row, valueColumn, `${quoted(value)} needs the name of its option, such as Size`);
    else if (options.some(([other]) => other.toLowerCase() === name.toLowerCase()))
      table.refuse(line.row, valueColumn, `The option ${quoted(name)} is given twice`);
    // Shopify's way to say that there are none.
    else if (name !== 'Title' || value !== 'Default Title') options.push([name, value]);
  }
  return Object.fromEntries(options);
}

function headerAsName(header: string): string {
  if (/^option\W*\d/i.test(header)) return '';
  return header.charAt(0).toUpperCase() + header.slice(1, LIMITS.optionLength).toLowerCase();
}
