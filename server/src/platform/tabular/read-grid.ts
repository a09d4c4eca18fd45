import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import { UnreadableFile, type RateGrid } from './grid';
import { readCsv } from './read-csv';
import { readXlsx, type ChosenSheet } from './read-xlsx';

/** The least rating of a row in which two headers are known. Other rows rate by their width. */
export const RECOGNISED = 1_000;

const SAVE_AGAIN = 'Save it as an Excel workbook (.xlsx) or as CSV UTF-8';
/** Unsupported files, recognised by their first bytes. */
const OTHER_FILES: [RegExp, string][] = [
  [
    /^\xD0\xCF.\xE0/,
    `The file is an old Excel file (.xls), or has a password. ${SAVE_AGAIN}, with no password`,
  ],
  [
    /^(%PDF|\x89PNG|\xFF\xD8\xFF|GIF8|RIFF)/,
    'The file is a PDF or a picture. Choose a CSV, TSV or .xlsx file',
  ],
  [/^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)/i, `The file is a web page or XML. ${SAVE_AGAIN}`],
];

/** Goes by what the file holds, since its name may be wrong. */
export async function readGrid(
  file: Buffer,
  rate: RateGrid,
  onRows?: (count: number) => void,
): Promise<ChosenSheet & { separated: boolean }> {
  if (file.length > SHEET_LIMITS.bytes) {
    const limit = SHEET_LIMITS.bytes / 1024 / 1024;
    throw new UnreadableFile(`The file is larger than ${limit} MB. Split it into smaller files`);
  }
  const start = file.toString('latin1', 0, 100);
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) throw new UnreadableFile(other[1]);
  if (start.startsWith('PK\x03\x04'))
    return { ...(await readXlsx(file, rate, RECOGNISED, onRows)), separated: false };
  return { grid: await readCsv(file, rate, onRows), passedOver: [], separated: true };
}
