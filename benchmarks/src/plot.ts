/** Draws a benchmark's figures for `docs/performance.md`: a bar for each median, and a dot for each run. */

import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '@haat/system-tests/testing/shop-process';
import { median, type Figure } from './measure';

const [WIDTH, LABELS, ROW] = [760, 340, 24];
const TICKS = 4;

const rate = (kind: string): RegExp => new RegExp(`^${kind}: (?!.*against)`);

/** For each benchmark that has a plot, the measures that share an axis. */
const PANELS: Record<string, RegExp[]> = {
  pages: [/largest paint$/, /JavaScript$/],
  federation: [/^(Until|The same)/],
  interactions: [/./],
  api: ['listing', 'product', 'search', 'checkout'].map(rate),
};

function panel(figures: Figure[], top: number): string[] {
  const least = Math.max(...figures.flatMap(({ samples }) => samples)) / TICKS;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = Math.ceil(least / magnitude) * magnitude;
  const x = (value: number): number => Math.round(LABELS + (value / (step * TICKS)) * (WIDTH - LABELS - 60));
  const bottom = top + figures.length * ROW;
  const axis = Array.from({ length: TICKS + 1 }, (_, tick) => {
    const label = `${Number((tick * step).toPrecision(3))}${tick === TICKS ? ` ${figures[0]?.unit}` : ''}`;
    const at = x(tick * step);
    return `<path d="M${at} ${top}V${bottom}" stroke="#ddd"/><text x="${at}" y="${bottom + 15}" text-anchor="middle" fill="#666">${label}</text>`;
  });
  const rows = figures.flatMap(({ measure, samples }, row) => {
    const y = top + (row + 0.5) * ROW;
    const colour = /EverShop|Vendure|Fastify|one app/.test(measure) ? '#b9c0b6' : '#60bb32';
    return [
      `<text x="${LABELS - 8}" y="${y + 4}" text-anchor="end">${measure}</text>`,
      `<path d="M${LABELS} ${y}H${x(median(samples))}" stroke="${colour}" stroke-width="16"/>`,
      ...samples.map((sample) => `<circle cx="${x(sample)}" cy="${y}" r="2" opacity=".6"/>`),
    ];
  });
  return [...axis, ...rows];
}

export function writePlot(name: string, figures: Figure[]): void {
  let height = 12;
  const parts = PANELS[name]?.flatMap((measures) => {
    const chosen = figures.filter(({ measure }) => measures.test(measure));
    const top = height;
    height += chosen.length * ROW + 36;
    return panel(chosen, top);
  });
  if (!parts) return;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...parts,
    '</svg>\n',
  ];
  fs.writeFileSync(path.join(ROOT, `docs/pictures/bench-${name}.svg`), svg.join('\n'));
}
