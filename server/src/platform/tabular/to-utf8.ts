import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** An accent, an Indian letter or ₹ in UTF-8. Windows-1252 text has no such runs. */
const UTF8_RUN = /[\xC2\xC3][\x80-\xBF]|[\xE0\xE2][\x80-\xBF]{2}|^\xEF\xBB\xBF/;

function encodingOf(file: Buffer): string {
  const start = file.toString('latin1', 0, 200);
  const zeros = start.split('\0').length - 1;
  if (start.startsWith('\xFF\xFE\0\0') || start.startsWith('\0\0\xFE\xFF')) return 'utf32';
  if (/^(\xFF\xFE|\xFE\xFF)/.test(start) || zeros > start.length / 8) return 'utf16';
  return isUtf8(file) || UTF8_RUN.test(file.toString('latin1')) ? 'utf8' : 'windows-1252';
}

/** Text in any encoding that a spreadsheet saves, as UTF-8 with no byte-order mark. */
export function toUtf8(file: Buffer): Buffer {
  const encoding = encodingOf(file);
  let text = encoding === 'utf8' ? file : Buffer.from(iconv.decode(file, encoding));
  while (text.toString('utf8', 0, 3) === '\uFEFF') text = text.subarray(3);
  return text;
}
