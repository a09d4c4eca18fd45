import JsBarcode from 'jsbarcode';

export const BARCODE_HEIGHT = 38;
/** The narrowest bar, in points: 0.42 mm, which is five dots at 300 dpi. */
const MODULE_WIDTH = 1.2;

/** Given a plain object, JsBarcode puts the modules into it: 1 for a bar and 0 for a space. */
function code128(text: string): string {
  const target: { encodings?: { data: string }[] } = {};
  JsBarcode(target, text, { format: 'CODE128' });
  return (target.encodings ?? []).map(({ data }) => data).join('');
}

/** Draws ASCII text as Code 128. A scanner needs 12 points of blank paper on either side. */
export function drawBarcode(pdf: PDFKit.PDFDocument, text: string, centre: number, top: number): void {
  const modules = code128(text);
  const left = centre - (modules.length * MODULE_WIDTH) / 2;
  for (const { index, 0: bar } of modules.matchAll(/1+/g)) {
    pdf.rect(left + index * MODULE_WIDTH, top, bar.length * MODULE_WIDTH, BARCODE_HEIGHT);
  }
  pdf.fill('#000000');
}
