export interface Figure {
  measure: string;
  unit: string;
  samples: number[];
  /** The most that the median may be. */
  target?: number;
  /** The least that it may be. */
  floor?: number;
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function cycle<Item>(items: Item[], number: number): Item {
  return items[number % items.length] as Item;
}

/** Round by round, since the two samples of a round were taken under the same conditions. */
export function ratios(samples: number[], against: number[]): number[] {
  return samples.map((sample, round) => sample / (against[round] ?? NaN));
}

/** The first shop's seconds, and for each other shop its own and the ratio. `targets` has one for each other shop. */
export function compared(
  measure: string,
  shops: { name: string }[],
  [own = [], ...others]: number[][],
  targets: number[],
): Figure[] {
  return [
    { measure, unit: 's', samples: own },
    ...others.flatMap((samples, index) => [
      { measure: `${measure}, ${shops[index + 1]?.name}`, unit: 's', samples },
      {
        measure: `${measure}, against that`,
        unit: '×',
        samples: ratios(own, samples),
        target: targets[index],
      },
    ]),
  ];
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The smallest sample that at least that percent of the samples do not exceed. */
export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}

function verdictOf({ unit, samples, target, floor }: Figure): string {
  const said = (met: boolean): string => `${unit}, ${met ? 'met' : 'MISSED'}`;
  if (target !== undefined) return `at most ${target} ${said(median(samples) <= target)}`;
  return floor === undefined ? '' : `at least ${floor} ${said(median(samples) >= floor)}`;
}

/** A Markdown table, as `docs/performance.md` has it. */
export function tabulate(figures: Figure[]): string {
  const rows = figures.map((figure) => {
    const { measure, unit, samples } = figure;
    const show = (value: number): string => `${Number(value.toPrecision(4))} ${unit}`;
    const [lowest, highest] = [Math.min(...samples), Math.max(...samples)];
    return [measure, show(median(samples)), show(lowest), show(highest), samples.length, verdictOf(figure)];
  });
  const lines = [['Measure', 'Median', 'Lowest', 'Highest', 'Runs', 'Target'], Array(6).fill('---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
