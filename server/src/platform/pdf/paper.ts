import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { BARCODE_HEIGHT, drawBarcode } from './barcode';
import { LATIN } from './faces';
import { fontFor } from './fonts';
import { drawLine, INK, wrap, type Line, type Text } from './text';

export interface Cell {
  texts: Text[];
  /** In points. Cells without one share what is left. */
  width?: number;
  align?: 'right';
  /** Drawn in the middle of a cell that has no texts. */
  barcode?: string;
}

export interface RowStyle {
  fill?: string;
  /** The colour of a line under the row. */
  rule?: string;
  boxed?: boolean;
  /** Above and below the text. */
  padding?: number;
  /** Room to leave on the page after the row, so that it is not parted from the next. */
  keep?: number;
}

interface SetCell {
  left: number;
  width: number;
  align?: 'right';
  barcode?: string;
  lines: Line[];
}

export const MUTED = '#565c52';
export const HAIRLINE = '#cfd3cb';
export const SHADE = '#f0f2ed';

const A4 = { width: 595.28, height: 841.89 };
const MARGIN = 36;
const WIDTH = A4.width - 2 * MARGIN;
const BOTTOM = A4.height - MARGIN - 22;
const INSET = 4;

function heightOf({ lines, barcode }: SetCell): number {
  return barcode ? BARCODE_HEIGHT : lines.reduce((sum, line) => sum + line.height, 0);
}

/** Removes and returns the first lines, as many as fit. */
function takeLines(lines: Line[], room: number): Line[] {
  let used = 0;
  const over = lines.findIndex((line) => (used += line.height) > room);
  return lines.splice(0, over < 0 ? lines.length : over);
}

/** A4 pages, filled from the top with rows of cells. The same rows and date give the same bytes. */
export class Paper {
  private readonly pdf: PDFKit.PDFDocument;
  private y = MARGIN;
  private repeatHeader: (() => void) | undefined;

  constructor(title: string, date: number) {
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      bufferPages: true,
      font: fontFor(LATIN),
      lang: 'en-IN',
      info: { Title: title, Creator: 'Haat', CreationDate: new Date(date) },
    });
  }

  /** Starts on a new page, and numbers its own pages, with `footer` beside each number. */
  async section(footer: string, fill: () => Promise<void>): Promise<void> {
    this.addPage();
    await fill();
    const { start, count } = this.pdf.bufferedPageRange();
    for (let page = 0; page < count; page += 1) {
      this.pdf.switchToPage(start + page);
      this.y = BOTTOM + 8;
      const small = (text: string): Text[] => [{ text, size: 7.5, color: MUTED, shrink: true }];
      const number = small(`Page ${page + 1} of ${count}`);
      this.draw(this.set([{ texts: small(footer) }, { texts: number, width: 90, align: 'right' }]), {});
      await nextTurn();
    }
    this.pdf.flushPages();
  }

  space(points: number): void {
    this.y += points;
  }

  /** A row moves whole to the next page. Only one taller than half a page is split. */
  async row(cells: Cell[], style: RowStyle = {}): Promise<void> {
    const { padding = 3, keep = 0 } = style;
    // Shaping is slow work, and other requests must not wait for a long document.
    await nextTurn();
    const set = this.set(cells);
    const height = Math.max(...set.map(heightOf)) + 2 * padding;
    if (this.y + Math.min(height + keep, A4.height / 2) > BOTTOM) this.addPage();
    for (;;) {
      const room = BOTTOM - this.y - 2 * padding;
      this.draw(
        set.map((cell) => ({ ...cell, lines: takeLines(cell.lines, room) })),
        style,
      );
      if (set.every(({ lines }) => lines.length === 0)) return;
      this.addPage();
    }
  }

  /** The header is repeated at the top of each further page. */
  async table(columns: (Omit<Cell, 'texts'> & { header: string })[], rows: Text[][][]): Promise<void> {
    const header = columns.map((column) => ({
      ...column,
      texts: [{ text: column.header, size: 7.5, bold: true }],
    }));
    await this.row(header, { fill: SHADE, keep: 40 });
    this.repeatHeader = () => this.draw(this.set(header), { fill: SHADE });
    for (const row of rows) {
      const cells = columns.map((column, index) => ({ ...column, texts: row[index] ?? [] }));
      await this.row(cells, { rule: HAIRLINE });
    }
    this.repeatHeader = undefined;
  }

  finish(): Promise<Buffer> {
    this.pdf.end();
    return buffer(this.pdf);
  }

  private addPage(): void {
    this.pdf.addPage({ size: 'A4', margin: 0 });
    this.y = MARGIN;
    this.repeatHeader?.();
  }

  private set(cells: Cell[]): SetCell[] {
    const fixed = cells.reduce((sum, cell) => sum + (cell.width ?? 0), 0);
    const share = (WIDTH - fixed) / cells.filter((cell) => !cell.width).length;
    let right = MARGIN;
    return cells.map(({ texts, width: outer = share, align, barcode }) => {
      const [left, width] = [right + INSET, outer - 2 * INSET];
      right += outer;
      return { left, width, align, barcode, lines: texts.flatMap((text) => wrap(this.pdf, text, width)) };
    });
  }

  private draw(cells: SetCell[], { fill, rule, boxed, padding = 3 }: RowStyle): void {
    const { pdf, y: top } = this;
    const height = Math.max(...cells.map(heightOf)) + 2 * padding;
    this.y += height;
    if (fill) pdf.rect(MARGIN, top, WIDTH, height).fill(fill);
    if (boxed)
      pdf
        .rect(MARGIN - INSET, top, WIDTH + 2 * INSET, height)
        .lineWidth(1.5)
        .stroke(INK);
    if (rule)
      pdf
        .moveTo(MARGIN, this.y)
        .lineTo(MARGIN + WIDTH, this.y)
        .lineWidth(0.6)
        .stroke(rule);
    for (const { left, width, align, barcode, lines } of cells) {
      let y = top + padding;
      if (barcode) drawBarcode(pdf, barcode, left + width / 2, y);
      for (const line of lines) {
        drawLine(pdf, line, align === 'right' ? left + width - line.width : left, y);
        y += line.height;
      }
    }
  }
}
