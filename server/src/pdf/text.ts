/** PDFKit sets a text in one font. Here a line may mix scripts, so wrapping and placing are done run by run. */

import { ARABIC, LATIN } from './faces';
import { fontFor } from './fonts';
import { inVisualOrder, runsOf, tidy, type Run } from './runs';

type Pdf = PDFKit.PDFDocument;

export interface Text {
  text: string;
  size?: number;
  bold?: boolean;
  color?: string;
  /** Stays on one line, in smaller type if need be, as an amount must. */
  shrink?: boolean;
}

type Style = Required<Pick<Text, 'size' | 'bold' | 'color'>>;

export interface Line extends Style {
  runs: Run[];
  width: number;
  height: number;
}

export const INK = '#1c1f1a';
const SIZE = 8.5;
/** Leaves room for the marks above and below Indian letters. */
const LEADING = 1.5;
const BASELINE = 1.08;
const SPACE: Run = { face: LATIN, text: ' ' };
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function setFont(pdf: Pdf, { face }: Run, { bold, size }: Style): Pdf {
  return pdf.font(fontFor(face, bold), size);
}

function widthOf(pdf: Pdf, runs: Run[], style: Style): number {
  return runs.reduce((sum, run) => sum + setFont(pdf, run, style).widthOfString(run.text), 0);
}

/** A word wider than its column is cut between syllables, and a syllable that is, between its characters. */
function cutToFit(word: string, fits: (part: string) => boolean): string[] {
  if (fits(word)) return [word];
  const units = [...graphemes.segment(word)].flatMap(({ segment }) =>
    fits(segment) ? [segment] : [...segment],
  );
  const parts = [''];
  for (const unit of units) {
    const longer = parts.at(-1) + unit;
    if (fits(longer)) parts[parts.length - 1] = longer;
    else parts.push(unit);
  }
  return parts;
}

/** Fewer runs make a smaller file, and text that a reader can search. */
function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const last = result.at(-1);
    if (last?.face === run.face && run.face !== ARABIC) last.text += run.text;
    else result.push({ ...run });
  }
  return result;
}

function lineOf(pdf: Pdf, logical: Run[], style: Style): Line {
  const runs = joined(inVisualOrder(logical));
  return { ...style, runs, width: widthOf(pdf, runs, style), height: style.size * LEADING };
}

function wrapParagraph(pdf: Pdf, paragraph: string, style: Style, width: number): Line[] {
  const fits = (part: string): boolean => widthOf(pdf, runsOf(part), style) <= width;
  const lines: Run[][] = [];
  let used = 0;
  for (const word of paragraph.split(/\s+/u)) {
    for (const [index, part] of cutToFit(word, fits).entries()) {
      const runs = runsOf(part);
      if (runs.length === 0) continue;
      const [own, gap] = [widthOf(pdf, runs, style), widthOf(pdf, [SPACE], style)];
      const sameLine = lines.length > 0 && index === 0 && used + gap + own <= width;
      if (sameLine) lines.at(-1)?.push(SPACE, ...runs);
      else lines.push(runs);
      used = sameLine ? used + gap + own : own;
    }
  }
  return lines.map((runs) => lineOf(pdf, runs, style));
}

/** No line is wider than `width`. An empty text has none. */
export function wrap(pdf: Pdf, source: Text, width: number): Line[] {
  const { text, size = SIZE, bold = false, color = INK, shrink } = source;
  const style = { size, bold, color };
  const lines = tidy(text)
    .split('\n')
    .flatMap((paragraph) => wrapParagraph(pdf, paragraph, style, shrink ? Infinity : width));
  return lines.map((line) =>
    line.width > width ? { ...line, size: (size * width) / line.width, width } : line,
  );
}

export function drawLine(pdf: Pdf, line: Line, left: number, top: number): void {
  const baseline = top + (line.height / LEADING) * BASELINE;
  let x = left;
  pdf.fillColor(line.color);
  for (const run of line.runs) {
    // Shaping reorders and fuses letters, so copying and searching need the text as it was typed.
    const shaped = run.face.family !== LATIN.family && run.face !== ARABIC;
    if (shaped) pdf.markContent('Span', { actual: run.text });
    setFont(pdf, run, line).text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
    if (shaped) pdf.endMarkedContent();
    x += pdf.widthOfString(run.text);
  }
}
