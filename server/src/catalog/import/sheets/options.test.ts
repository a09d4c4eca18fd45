import { problemsOf, readLines, variantsOf } from '../../../testing/sheets';

describe('several values in one cell', () => {
  test.each([
    ['S, M, L', ['S', 'M', 'L']],
    ['28,30,32', ['28', '30', '32']],
    ['3,4,5', ['3', '4', '5']],
    ['4,5,6', ['4', '5', '6']],
    ['S/M/L', ['S', 'M', 'L']],
    ['S | M | m;', ['S', 'M']],
    ['S/M', ['S/M']],
    ['7,5', ['7,5']],
    ['1,000 ml', ['1,000 ml']],
    ['M (38, 40)', ['M (38, 40)']],
  ])('%s gives %j', async (cell, sizes) => {
    const sheet = await readLines('Title,Price,Size', `Kurta,500,"${cell}"`);
    expect(variantsOf(sheet).map(({ options }) => options?.Size)).toEqual(sizes);
  });

  test('give every combination', async () => {
    const sheet = await readLines('Title,Size,Colour', 'Kurta,"S, M, L","Red, Blue"');
    expect(variantsOf(sheet)).toHaveLength(6);
  });

  test('cannot share one SKU or one stock', async () => {
    const sheet = await readLines('SKU,Title,Stock,Size', 'K,Kurta,,"S, M"', ',Tunic,9,"S, M"');
    expect(problemsOf(sheet)).toEqual([
      expect.stringMatching(/^2 Size: "S, M" lists several values, but the row has one SKU/),
      expect.stringMatching(/^3 Size: .* one stock/),
    ]);
  });

  test("stay one value in the shop's own export", async () => {
    const sheet = await readLines('SKU,Title,Colour,Variant ID', `K,Kurta,"Red, White",${'a'.repeat(24)}`);
    expect(variantsOf(sheet)).toMatchObject([{ options: { Colour: 'Red, White' } }]);
  });
});

describe('rows of one title and brand, each with its own SKU', () => {
  const skusOf = async (...lines: string[]) =>
    (await readLines(...lines)).products.map(({ variants }) => variants.map(({ sku }) => sku).join(' '));

  test('are separate products when a colour repeats', async () => {
    expect(await skusOf('SKU,Title,Colour', 'A,Top,Red', 'B,Top,red', 'C,Top,Blue')).toEqual(['A', 'B', 'C']);
  });

  test('are separate products when their descriptions differ', async () => {
    expect(await skusOf('SKU,Title,Colour,Description', 'A,Top,Red,Silk', 'B,Top,Blue,Wool')).toEqual([
      'A',
      'B',
    ]);
  });

  test('keep their sizes together', async () => {
    expect(await skusOf('SKU,Title,Size', 'A-S,Top,S', 'B-S,Top,S', 'A-M,Top,M', 'B-L,Top,L')).toEqual([
      'A-S A-M',
      'B-S B-L',
    ]);
  });

  test('are one product when nothing repeats', async () => {
    expect(await skusOf('SKU,Title,Colour', 'A,Top,Red', 'B,Top,Blue')).toEqual(['A B']);
  });
});
