import type { Product } from '@haat/shared-contracts/catalog/product';
import { countedResults, precision } from './precision';
import { NONSENSE, type JudgedQuery } from './queries';

const WRONG_SHOWN = 3;

export interface Outcome {
  query: JudgedQuery;
  right: Set<string>;
  /** Product ids, for each engine in turn. */
  found: string[][];
}

/** A Markdown table of the mean precision by kind, with a column for each engine. */
export function tabulatePrecision(outcomes: Outcome[], engineNames: string[]): string {
  function row(label: string, group: Outcome[], show: (scores: number[]) => string): string[] {
    const scoresOf = (engine: number): number[] =>
      group.map(({ found, right }) => precision(found[engine] ?? [], right));
    return [label, `${group.length}`, ...engineNames.map((_, engine) => show(scoresOf(engine)))];
  }
  const sum = (scores: number[]): number => scores.reduce((total, score) => total + score, 0);
  const mean = (scores: number[]): string => (sum(scores) / scores.length).toFixed(3);
  const ofKind = (kind: string): Outcome[] => outcomes.filter(({ query }) => query.kind === kind);

  const real = outcomes.filter(({ query }) => query.kind !== NONSENSE);
  const kinds = [...new Set(real.map(({ query }) => query.kind))];
  const header = ['Kind', 'Queries', ...engineNames];
  const rows = [header, header.map(() => '---'), ...kinds.map((kind) => row(kind, ofKind(kind), mean))];
  if (real.length > 0) rows.push(row('Overall', real, mean));
  if (real.length < outcomes.length) {
    rows.push(row('Nonsense that finds nothing', ofKind(NONSENSE), (scores) => `${sum(scores)}`));
  }
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The queries that the first engine got wrong, each with its first wrong results and a right product that it missed. */
export function listWrongResults(outcomes: Outcome[], products: Product[]): string {
  const labels = new Map(
    products.map(({ _id, title, subCategoryObj, price }) => [
      _id,
      `${title} (${subCategoryObj.name}, ₹${price})`,
    ]),
  );
  const lines = outcomes.flatMap(({ query, right, found: [found = []] }) => {
    const score = precision(found, right);
    if (score === 1) return [];
    const counted = countedResults(found, right);
    const wrong = counted.filter((id) => !right.has(id)).slice(0, WRONG_SHOWN);
    const missed = [...right].find((id) => !counted.includes(id));
    return [
      `${score.toFixed(2)} [${query.kind}] ${query.q} (${found.length} shown, ${right.size} right in the shop)`,
      ...wrong.map((id) => `  wrong at ${found.indexOf(id) + 1}: ${labels.get(id)}`),
      ...(missed ? [`  missed: ${labels.get(missed)}`] : []),
    ];
  });
  return lines.join('\n');
}
