import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { OPTION_COLUMNS } from './find-header';
import { optionNamedBy } from './header-meaning';
import type { Table } from './table';
import { valuesIn } from './value-lists';

export function hasOptions(table: Table, line: Line): boolean {
  return OPTION_COLUMNS.some(([, value]) => table.cell(line, value) !== '');
}

/** A name is given in the row, or in the product's first, or is the header of a column such as Size. */
export function optionNameOf(
  table: Table,
  line: Line,
  first: Line,
  [nameColumn, valueColumn]: (typeof OPTION_COLUMNS)[number],
): string {
  return table.has(nameColumn)
    ? table.peek(line, nameColumn) || table.peek(first, nameColumn)
    : headerAsName(table.nameOf(valueColumn) ?? '');
}

export function readOptions(table: Table, line: Line, first: Line): Record<string, string> | undefined {
  if (!hasOptions(table, line)) return undefined;
  const options: [string, string][] = [];
  for (const columns of OPTION_COLUMNS) {
    const [nameColumn, valueColumn] = columns;
    const value = table.text(line, valueColumn);
    if (value === undefined) continue;
    for (const each of valuesIn(table, line, value))
      table.within(line.row, valueColumn, each, LIMITS.optionLength);
    const name =
      table.text(line, nameColumn, LIMITS.optionLength) ?? optionNameOf(table, line, first, columns);
    if (!name)
      table.refuse(line.row, valueColumn, `${quoted(value)} needs the name of its option, such as Size`);
    else if (options.some(([other]) => other.toLowerCase() === name.toLowerCase()))
      table.refuse(line.row, valueColumn, `The option ${quoted(name)} is given twice`);
    // Shopify's way to say that there are none.
    else if (name !== 'Title' || value !== 'Default Title') options.push([name, value]);
  }
  return Object.fromEntries(options);
}

/** Reading a header is slow, and a file has few. */
const optionNames = new Map<string, string>();

function headerAsName(header: string): string {
  if (/^option\W*\d/i.test(header)) return '';
  const name =
    optionNames.get(header) ??
    optionNamedBy(header) ??
    header.charAt(0).toUpperCase() + header.slice(1, LIMITS.optionLength).toLowerCase();
  optionNames.set(header, name);
  return name;
}
