import { addLines, NO_FIGURES, type Entry, type Figures, type Line } from './period-documents';

export type LabelsOf = (entry: Entry, line: Line) => string[];

export interface GroupSum {
  /** What the group's lines have in common, beside their rate. */
  labels: string[];
  /** In percent. */
  rate: number;
  figures: Figures;
}

export interface GroupedSums {
  add(entry: Entry): void;
  /** In order of labels, and then of rate. */
  sums(): GroupSum[];
}

/** Sums lines by their labels and rate, net of credit notes. */
export function groupedSums(labelsOf: LabelsOf): GroupedSums {
  const groups = new Map<string, GroupSum>();
  return {
    add(entry) {
      for (const line of entry.lines) {
        const labels = labelsOf(entry, line);
        const key = `${labels.join()},${line.tax_rate}`;
        const figures = addLines(groups.get(key)?.figures ?? NO_FIGURES, entry, [line]);
        groups.set(key, { labels, rate: line.tax_rate / 100, figures });
      }
    },
    sums: () =>
      [...groups.values()].sort((a, b) => a.labels.join().localeCompare(b.labels.join()) || a.rate - b.rate),
  };
}
