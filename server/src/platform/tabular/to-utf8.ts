import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const UTF16_START = /^(?:\xFF\xFE|\xFE\xFF|.?\0)/;
/** A byte-order mark, an accent, an Indian letter or ₹. With one of these, a file is UTF-8 despite a damaged byte. */
const UTF8_SIGN = /^\xEF\xBB\xBF|[\xC2\xC3][\x80-\xBF]|[\xE0\xE2][\x80-\xBF]{2}/;

/** Detectors such as chardet guess by statistics, and garble a file that has only a few non-ASCII letters. */
export function toUtf8(file: Buffer): Buffer {
  const isUtf16 = UTF16_START.test(file.toString('latin1', 0, 2));
  if (!isUtf16 && (isUtf8(file) || UTF8_SIGN.test(file.toString('latin1')))) return file;
  return Buffer.from(iconv.decode(file, isUtf16 ? 'utf16' : 'windows-1252'));
}
