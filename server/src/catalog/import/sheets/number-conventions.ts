import type { Line } from '../../../platform/tabular/body-lines';
import { conventionShownBy, type Convention, type DecimalMark } from '../../../platform/tabular/numbers';
import type { Column } from './header-names';

const NUMBER_COLUMNS: Column[] = ['price', 'mrp', 'stock', 'taxRate', 'stepAbove', 'stepRate'];

type Votes = Record<DecimalMark, number>;

function winner(votes: Votes): DecimalMark | undefined {
  if (votes[','] > votes['.']) return ',';
  return votes['.'] > 0 ? '.' : undefined;
}

/** A column goes by its own cells where at least two show their decimal mark, and else by the whole file's. */
export function numberConventions(lines: Line[], places: Map<Column, number>): Map<Column, Convention> {
  const inFile: Votes = { '.': 0, ',': 0 };
  const counted = NUMBER_COLUMNS.map((column) => {
    const place = places.get(column);
    const votes: Votes = { '.': 0, ',': 0 };
    let longFractions = false;
    for (const { cells } of place === undefined ? [] : lines) {
      const cell = cells[place ?? 0];
      const shown = typeof cell === 'string' ? conventionShownBy(cell) : undefined;
      if (!shown?.mark) continue;
      votes[shown.mark] += 1;
      inFile[shown.mark] += 1;
      longFractions ||= shown.longFractions === true;
    }
    return { column, votes, longFractions };
  });
  return new Map(
    counted.map(({ column, votes, longFractions }) => [
      column,
      { mark: winner(votes['.'] + votes[','] >= 2 ? votes : inFile), longFractions },
    ]),
  );
}
