/** The shop's colours, derived from the merchant's one so that text is readable on each, however pale or dark it is. */

import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

/** Each is `#rrggbb`. Pages read them as `var(--haat-brand-NAME)`. */
export interface Palette {
  /** Pale backgrounds. */
  50: string;
  100: string;
  200: string;
  /** Text on 900. */
  300: string;
  /** The merchant's colour itself. */
  500: string;
  /** Text on white, and on 50 and 100. */
  700: string;
  /** A dark background, and text on the pale ones. */
  900: string;
  /** Text on 500 and on `hover`. */
  text: string;
  /** 500 under the pointer. */
  hover: string;
  /** Lines and outlines on white. */
  edge: string;
}

const HAAT_GREEN: Palette = {
  50: '#f3faee',
  100: '#e2f4d7',
  200: '#c3e8ae',
  300: '#9bd77a',
  500: '#60bb32',
  700: '#2f6d12',
  900: '#14300a',
  text: '#14300a',
  hover: '#78c551',
  edge: '#60bb32',
};

const [WHITE, BLACK] = ['#ffffff', '#000000'];
/** Contrast ratios. WCAG AA asks 4.5 of text. */
const READABLE = 4.5;
const VISIBLE = 2.4;

function darkenUntil(colour: Colord, ground: string, contrast: number): string {
  for (let by = 0; ; by += 0.01) {
    const darker = colour.darken(by).toHex();
    if (colord(darker).contrast(ground) >= contrast) return darker;
  }
}

export function paletteOf(brandColor: string): Palette {
  if (brandColor === DEFAULT_SETTINGS.look.brandColor) return HAAT_GREEN;
  const brand = colord(brandColor);
  const { h, s } = brand.toHsl();
  const shade = (l: number): Colord => colord({ h, s: Math.min(s, 75), l });
  const [pale, dark] = [shade(93).toHex(), shade(11).toHex()];
  const text = [WHITE, dark].find((each) => brand.contrast(each) >= READABLE) ?? BLACK;
  return {
    50: shade(97).toHex(),
    100: pale,
    200: shade(84).toHex(),
    300: shade(74).toHex(),
    500: brandColor,
    700: darkenUntil(shade(Math.min(brand.toHsl().l, 50)), pale, READABLE + 1),
    900: dark,
    text,
    hover: (text === WHITE ? brand.darken(0.06) : brand.lighten(0.06)).toHex(),
    edge: darkenUntil(brand, WHITE, VISIBLE),
  };
}
