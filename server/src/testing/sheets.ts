import { strToU8, zipSync } from 'fflate';
import { readSheet } from '../catalog/import/sheets/read-sheet';
import type { Sheet } from '../catalog/import/sheets/sheet-products';

export function readLines(...lines: string[]) {
  return readSheet(Buffer.from(lines.join('\n')));
}

/** Each as `row column: text`. */
export function problemsOf({ problems }: Sheet) {
  return problems.map(({ row, column, text }) => `${row} ${column}: ${text}`);
}

export function variantsOf({ products }: Sheet) {
  return products.flatMap(({ variants }) => variants);
}

/** A string is inline text, and `{ xml }` is all that follows a cell's reference. */
type TestCell = string | number | null | { xml: string };

function cellXml(cell: TestCell, reference: string) {
  if (cell === null) return '';
  if (typeof cell === 'object') return `<c r="${reference}" ${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** Styles 1 to 3 are five digits, a percentage and a date. */
export function workbook(
  sheets: { name: string; state?: string; rows: TestCell[][] }[],
  sharedStrings = '',
  properties = '',
) {
  const tabs = sheets.map(
    ({ name, state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="r${at}"/>`,
  );
  const links = sheets.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`);
  const styles = [0, 164, 9, 16].map((id) => `<xf numFmtId="${id}"/>`).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${sharedStrings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
  };
  for (const [at, { rows }] of sheets.entries()) {
    const xml = rows.map((cells, index) => {
      const filled = cells.map((cell, column) =>
        cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`),
      );
      return cells.length > 0 ? `<row r="${index + 1}">${filled.join('')}</row>` : '';
    });
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
