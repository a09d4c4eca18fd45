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

/**
 * A word wider than its column is cut between syllables, and a syllable that is, between its characters. Their widths
 * are added up, since shaping every longer prefix would take seconds over a large order.
 */
function cutToFit(word: string, width: number, measure: (text: string) => number): string[] {
  if (measure(word) <= width) return [word];
  const parts = [''];
  let used = 0;
  for (const { segment } of graphemes.segment(word)) {
    for (const unit of measure(segment) <= width ? [segment] : [...segment]) {
      const own = measure(unit);
      if (used + own > width) parts.push('');
      parts[parts.length - 1] += unit;
      used = used + own > width ? own : used + own;
    }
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
  const measure = (text: string): number => widthOf(pdf, runsOf(text), style);
  const lines: Run[][] = [];
  let used = 0;
  for (const word of paragraph.split(/\s+/u)) {
    for (const [index, part] of cutToFit(word, width, measure).entries()) {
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

/**
 * Shaping reorders and fuses letters, so copying and searching need the text as it was typed. Readers place it by
 * the axes and the size in force where its span ends, so both are set as PDFKit sets them for the text itself.
 */
function withTypedText(pdf: Pdf, actual: string, size: number, draw: () => void): void {
  const turnOver = (): Pdf => pdf.save().transform(1, 0, 0, -1, 0, pdf.page.height);
  // F1 is the document's first font, which every page's number is set in.
  turnOver()
    .addContent(`/F1 ${size.toFixed(2)} Tf`)
    .markContent('Span', { actual });
  turnOver();
  draw();
  pdf.restore().endMarkedContent().restore();
}

export function drawLine(pdf: Pdf, line: Line, left: number, top: number): void {
  const baseline = top + (line.height / LEADING) * BASELINE;
  let x = left;
  pdf.fillColor(line.color);
  for (const run of line.runs) {
    const draw = (): Pdf =>
      setFont(pdf, run, line).text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
    if (run.face.family === LATIN.family || run.face === ARABIC) draw();
    else withTypedText(pdf, run.text, line.size, draw);
    x += pdf.widthOfString(run.text);
  }
}
