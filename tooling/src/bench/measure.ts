export interface Figure {
  measure: string;
  unit: 's' | 'KB';
  samples: number[];
  /** The most that the median may be. */
  target: number;
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** A Markdown table, as `docs/performance.md` has it. */
export function tabulate(figures: Figure[]): string {
  const rows = figures.map(({ measure, unit, samples, target }) => {
    const show = (value: number): string => `${value.toFixed(2)} ${unit}`;
    const verdict = median(samples) <= target ? 'met' : 'MISSED';
    return [
      measure,
      show(median(samples)),
      show(Math.max(...samples)),
      samples.length,
      `${target} ${unit}, ${verdict}`,
    ];
  });
  const lines = [['Measure', 'Median', 'Slowest', 'Runs', 'Target'], Array(5).fill('---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
