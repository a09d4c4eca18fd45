import fc from 'fast-check';
import { printedBy } from '../../testing/printed';
import { fontAsset, readAsset } from './assets';
import { FACES, type Face } from './faces';
import { shaperFor } from './harfbuzz';
import { Paper } from './paper';
import { unpackWoff } from './unpack-woff';

function print(text: string, width = 200) {
  return printedBy(async () => {
    const paper = new Paper('Test', 0);
    await paper.section('', () => paper.row([{ texts: [{ text }], width }]));
    await paper.finish();
  });
}

const firstLine = async (text: string) => (await print(text, 500)).text.split('\n')[1];

function glyphsOf(script: string, text: string): number[] {
  const face = FACES.find(({ subset }) => subset === script) as Face;
  return shaperFor(unpackWoff(readAsset(fontAsset(face, false))))(text).map(({ id }) => id);
}

test.each([
  ['devanagari', 'लक्ष्मी'],
  ['bengali', 'লক্ষ্মী'],
  ['gurmukhi', 'ਪ੍ਰੀਤ'],
  ['gujarati', 'લક્ષ્મી'],
  ['oriya', 'ଲକ୍ଷ୍ମୀ'],
  ['tamil', 'லக்ஷ்மி'],
  ['telugu', 'లక్ష్మీ'],
  ['kannada', 'ಲಕ್ಷ್ಮೀ'],
  ['malayalam', 'ലക്ഷ്മി'],
])('joins the conjuncts of a name in %s, on a line with Latin and ₹', async (script, name) => {
  const glyphs = glyphsOf(script, name);
  expect(glyphs).not.toContain(0);
  expect(glyphs.length).toBeLessThan(name.length);
  expect(await firstLine(`Ms ${name}, ₹5`)).toBe(`Ms ${name}, ₹5`);
});

test('puts a Bengali vowel sign before its letter, in the initial form only at the start of a word', () => {
  const [initial, letter] = glyphsOf('bengali', 'ঘোষ');
  const [, medial, sameLetter] = glyphsOf('bengali', 'অঘোর');
  expect([letter, sameLetter]).toEqual([...glyphsOf('bengali', 'ঘ'), ...glyphsOf('bengali', 'ঘ')]);
  expect(medial).not.toBe(initial);
});

test('sets Urdu words from the right, and their numbers from the left', async () => {
  const { runs } = await print('To گلی ۱۲ لکھنؤ UP');
  expect(runs.slice(0, 5).map(({ text }) => text.trim())).toEqual(['To', 'لکھنؤ', '12', 'گلی', 'UP']);
});

test('leaves emoji out, and marks a letter that no font has', async () => {
  expect(await firstLine('Kurta 👨‍👩‍👧🇮🇳 李 ™ ＸＬ')).toBe('Kurta ? ™ XL');
});

test('cuts an unbroken word, and runs on over pages, losing nothing', async () => {
  const { text, runs } = await print('W'.repeat(1000), 80);
  expect(text.match(/W/g)).toHaveLength(1000);
  expect(text).toContain('Page 2 of 2');
  expect(Math.max(...runs.map(({ baseline }) => baseline))).toBeLessThan(820);
});

test('keeps any text inside its cell', async () => {
  const between = (min: number, max: number) =>
    fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  const signs = fc.constantFrom(...'्\u200d\u200c \n\t₹W\u202e\u0301');
  const unit = fc.oneof(
    between(0x900, 0xd7f),
    between(0x600, 0x6ff),
    signs,
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 200, size: 'max' }), async (text) => {
      const { runs } = await print(text, 100);
      for (const run of runs.filter((each) => !each.text.startsWith('Page ')))
        expect(run.right).toBeLessThanOrEqual(134);
    }),
    { seed: 46, numRuns: 30, examples: [['क्'.repeat(100)], [`a${'\u0301'.repeat(200)}`], ['﷽'.repeat(9)]] },
  );
});
