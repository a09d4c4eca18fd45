import { isUtf8 } from 'node:buffer';
import { decode } from 'whatwg-encoding';

/** Excel saves text as UTF-8, as UTF-16 with a byte-order mark, which `decode` follows, or as Windows-1252. */
export function toUtf8(file: Buffer): Buffer {
  return isUtf8(file) ? file : Buffer.from(decode(file, 'windows-1252'));
}
