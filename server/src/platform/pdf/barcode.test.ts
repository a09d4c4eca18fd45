import { drawBarcode } from './barcode';

test('draws the bars that Code 128 gives', () => {
  const edges: number[] = [];
  const pdf = {
    rect: (left: number, _top: number, width: number) => edges.push(left, left + width),
    fill: jest.fn(),
  };
  drawBarcode(pdf as unknown as PDFKit.PDFDocument, 'A1', 100, 0);
  const widths = edges.slice(1).map((edge, index) => Math.round((edge - (edges[index] as number)) / 1.2));
  // Start B (104), A (33), 1 (17), the check (104 + 33 + 2 × 17) mod 103 = 68, and Stop.
  expect(widths.join('')).toBe(['211214', '111323', '123221', '141221', '2331112'].join(''));
});
