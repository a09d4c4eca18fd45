import PDFDocument from 'pdfkit';

/** Every text that `work` puts on a page, with where it stands and ends. */
export async function printedBy(work: () => Promise<unknown>) {
  const runs: { text: string; left: number; right: number; baseline: number }[] = [];
  const { text: draw } = PDFDocument.prototype;
  const spy = jest.spyOn(PDFDocument.prototype, 'text').mockImplementation(function (
    this: PDFKit.PDFDocument,
    ...args: unknown[]
  ) {
    const [text, left, baseline] = args as [string, number, number];
    runs.push({ text, left, right: left + this.widthOfString(text), baseline });
    return Reflect.apply(draw, this, args);
  });
  await work().finally(() => spy.mockRestore());
  const touches = (index: number) =>
    Math.abs((runs[index - 1]?.right ?? 0) - (runs[index]?.left ?? 0)) < 0.01;
  return { runs, text: runs.map(({ text }, index) => (touches(index) ? text : `\n${text}`)).join('') };
}
