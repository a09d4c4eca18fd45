import { colord } from 'colord';
import { paletteOf } from './palette';

const STEPS = ['00', '33', '66', '77', '99', 'cc', 'ff'];
const COLOURS = STEPS.flatMap((red) =>
  STEPS.flatMap((green) => STEPS.map((blue) => `#${red}${green}${blue}`)),
);

test('text is readable on every colour that it is meant for, whatever the brand colour', () => {
  const faults = [...COLOURS, '#60bb32'].flatMap((brand) => {
    const p = paletteOf(brand);
    const pairs = [
      [p.text, p[500]],
      [p.text, p.hover],
      ...['#ffffff', '#f0f2ee', p[50], p[100]].map((ground) => [p[700], ground]),
      ...[p[50], p[100], p[200], p[300]].map((ground) => [p[900], ground]),
      ...[p[50], p[100]].map((ground) => ['#5d655b', ground]),
    ];
    return pairs
      .filter(([text, ground]) => colord(text).contrast(ground) < 4.5)
      .map((pair) => [brand, ...pair]);
  });
  expect(faults).toEqual([]);
});

test("buttons have the merchant's exact colour, and a white one still has an outline", () => {
  expect(paletteOf('#7a1f3d')).toMatchObject({ 500: '#7a1f3d', text: '#ffffff', edge: '#7a1f3d' });
  expect(paletteOf('#ffffff')).toMatchObject({ 500: '#ffffff', edge: '#a6a6a6' });
});
