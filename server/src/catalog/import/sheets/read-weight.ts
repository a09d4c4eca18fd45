import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { readNumber, type NumberReading } from '../../../platform/tabular/numbers';
import { quoted } from '../../../platform/tabular/quoted';
import type { Table } from './table';

/** The grams in each column's unit. */
const COLUMNS = [
  ['weight', 1],
  ['weightKg', 1_000],
  ['weightLbs', 453.592],
  ['weightOz', 28.3495],
] as const;
const WRITTEN_UNIT = /\s*(?:(kgs?)|g|gms?|grams?)\.?$/i;

/** Grams are whole, so 1,250 and 1.250 are both thousands. In a larger unit both are fractions. */
function readFigure(text: string, gramsEach: number): NumberReading {
  if (!/^\d{1,3}[.,]\d{3}$/.test(text)) return readNumber(text, {});
  return Number(text.replace(/[.,]/, gramsEach === 1 ? '' : '.'));
}

/** In grams. Null clears it. A weight that cannot be read stops no import, and other shops write 0 for none. */
export function readWeight(table: Table, line: Line): number | null | undefined {
  const [column, columnUnit] = COLUMNS.find(([each]) => table.cell(line, each) !== '') ?? [];
  if (!column) return undefined;
  if (table.clears(line, column)) return null;
  const [cell, text] = [table.cell(line, column), table.peek(line, column)];
  const unit = WRITTEN_UNIT.exec(text);
  const gramsEach = unit ? (unit[1] ? 1_000 : 1) : columnUnit;
  const figure = typeof cell === 'number' ? cell : readFigure(text.slice(0, unit?.index), gramsEach);
  if (typeof figure === 'number' && figure >= 0 && figure * gramsEach <= LIMITS.weightGrams)
    return figure === 0 ? undefined : Math.max(1, Math.round(figure * gramsEach));
  const limit = LIMITS.weightGrams / 1_000;
  return table.note(line.row, column, `${quoted(text)} is no weight of up to ${limit} kg, so it is left out`);
}
