import {
  PACKED_SIZE_RULE,
  readPackedSize,
  type PackedSize,
} from '@haat/shared-contracts/catalog/packed-size';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import type { Table } from './table';

/** Each set of three columns, with the centimetres in its unit. */
const SIDES = [
  [['lengthCm', 'breadthCm', 'heightCm'], 1],
  [['lengthIn', 'breadthIn', 'heightIn'], 2.54],
] as const;

interface GivenSize {
  text: string;
  size: PackedSize;
}

function sizeIn(table: Table, line: Line): GivenSize | undefined {
  const text = table.peek(line, 'packedSize');
  const size = readPackedSize(text);
  if (size) return { text: text.length > 40 ? size.join(' x ') : text, size };
  if (text) return table.note(line.row, 'packedSize', `${quoted(text)} is left out. It ${PACKED_SIZE_RULE}`);
  for (const [columns, centimetres] of SIDES) {
    const cells = columns.map((column) => table.peek(line, column));
    // Other shops write 0 for none, and a lone Length is more likely a garment's.
    if (cells.some((cell) => cell === '' || Number(cell) === 0)) continue;
    const given = cells.join(' x ');
    const sides = readPackedSize(given)?.map((side) => Math.round(side * centimetres * 100) / 100);
    const converted = readPackedSize(sides?.join(' x ') ?? '');
    if (converted) return { text: converted.join(' x '), size: converted };
    return table.note(line.row, columns[0], `${quoted(given)} is no packed size, so it is left out`);
  }
  return undefined;
}

/** A product has one packed size, so the largest of its rows counts. A size that cannot be read stops no import. */
export function readSize(table: Table, lines: readonly Line[]): string | undefined {
  if (lines.some((line) => table.clears(line, 'packedSize'))) return '';
  const volume = ({ size }: GivenSize): number => size[0] * size[1] * size[2];
  return lines.flatMap((line) => sizeIn(table, line) ?? []).sort((a, b) => volume(b) - volume(a))[0]?.text;
}
