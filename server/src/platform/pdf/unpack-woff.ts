import { inflateSync } from 'node:zlib';

const WOFF = { header: 44, entry: 20 };
const PLAIN = { header: 12, entry: 16 };

/** The plain font inside a WOFF file, which holds the same tables, each deflated. HarfBuzz reads only the plain one. */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  let end = PLAIN.header + count * PLAIN.entry;
  for (let index = 0; index < count; index += 1) {
    const field = (place: number): number => woff.readUInt32BE(WOFF.header + index * WOFF.entry + place * 4);
    const [tag, offset, packedLength, length, checksum] = [field(0), field(1), field(2), field(3), field(4)];
    const packed = woff.subarray(offset, offset + packedLength);
    (packedLength < length ? inflateSync(packed) : packed).copy(font, end);
    for (const [place, value] of [tag, checksum, end, length].entries()) {
      font.writeUInt32BE(value, PLAIN.header + index * PLAIN.entry + place * 4);
    }
    end += Math.ceil(length / 4) * 4;
  }
  return font;
}
