import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { COLOURS, SIZINGS } from './ranges';
import type { Good } from './sub-category';

const FACTORY_TOWNS = [
  'Jaipur 302022',
  'Coimbatore 641021',
  'Pune 411026',
  'Noida 201305',
  'Ludhiana 141010',
];

export function picturesOf(picture: string): string[] {
  return Object.values(COLOURS[picture] ?? { picture });
}

/** Well above the price with its tax, ending in 99. Every fifth good has none. */
function mrpOf([title, , price]: Good): number | null {
  const step = title.length % 5;
  return step === 0 ? null : Math.ceil((price * (1 + 0.14 * step)) / 100) * 100 - 1;
}

/** A good that comes in colours has its second size running low, and its last sold out, in the first colour. */
function stockOf(stock: number, inColours: boolean, place: number): number {
  const exceptions: Record<number, number> = inColours ? { 1: 3, 3: 0 } : {};
  return exceptions[place] ?? Math.ceil(stock / 3);
}

const TAGS: Record<string, RegExp> = {
  'Fabric: Cotton': /cotton/i,
  'Fabric: Silk': /\bsilk\b/i,
  'Fabric: Wool': /\bwool\b/i,
  'Occasion: Festive': /saree|party|wedding|diya|brass|candle|lantern|gold/i,
  'Occasion: Everyday': /everyday|daily|weekend|work/i,
};

function tagsOf([title, , , , description]: Good): string {
  return Object.entries(TAGS)
    .flatMap(([tag, words]) => (words.test(`${title} ${description}`) ? tag : []))
    .join(', ');
}

/** A good's variants and what its label declares. Makers and their addresses are invented. */
export function variantsAndDetailsOf(
  good: Good,
  stock: number,
  code: string,
  images: string[],
): Pick<ProductInput, 'variants' | 'details'> {
  const [, brand, price, picture] = good;
  const sizing = SIZINGS.find(({ goods }) => goods.includes(picture));
  const colours = Object.keys(COLOURS[picture] ?? {});
  const sizes: Record<string, string>[] = sizing?.sizes.map((Size) => ({ Size })) ?? [{}];
  const combinations: Record<string, string>[] =
    colours.length > 0 ? colours.flatMap((Colour) => sizes.map((size) => ({ Colour, ...size }))) : sizes;
  return {
    variants: combinations.map((options, place) => ({
      options,
      sku: [code, ...Object.values(options)].join('-').replaceAll(' ', '').toUpperCase(),
      price,
      imageUrl: images[colours.indexOf(options.Colour ?? '')],
      mrp: mrpOf(good),
      quantity: sizing ? stockOf(stock, colours.length > 0, place) : stock,
    })),
    details: {
      maker: `${brand}, Plot ${brand.length * 3}, Demo Estate, ${FACTORY_TOWNS[brand.length % FACTORY_TOWNS.length]}`,
      origin: 'India',
      tags: tagsOf(good),
      netQuantity: sizing?.chart.includes('Foot') ? '1 pair' : '1 unit',
      sizeChart: sizing?.chart.replaceAll('|', ' | ') ?? '',
    },
  };
}
