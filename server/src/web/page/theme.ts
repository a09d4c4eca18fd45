/** The merchant's look, written into each page, so that every bundle follows it with no release. */

import { ownPictureHash, resizedUrl } from '@haat/shared-contracts/media/pictures';
import type { PictureShape } from '@haat/shared-contracts/settings/picture-shapes';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { colord } from 'colord';
import { paletteOf, type Palette } from '../../core/settings/palette';
import { inlineHash } from './page-headers';

/** A frame's height, as a multiple of its width. */
const FRAME_HEIGHTS: Record<PictureShape, number> = { whole: 1.111112, square: 1, portrait: 1.333334 };

export interface Theme {
  css: string;
  iconUrl: string;
  /** For the page's CSP. */
  styleHash: string;
}

function channelsOf(colour: string): string {
  const { r, g, b } = colord(colour).toRgb();
  return [r, g, b].join();
}

function stallIcon(palette: Palette): string {
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${palette[500]}"/>` +
    `<path d="M8.5 7h15l3 7a3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0zM8 19.3h2.5V23h11v-3.7H24v6.2H8z" fill="${palette.text}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function themeOf({ brandColor, faviconUrl, pictureShape }: ShopSettings['look']): Theme {
  const palette = paletteOf(brandColor);
  const properties = [
    ...Object.entries(palette).map(([name, colour]) => `--haat-brand-${name}:${colour}`),
    // Bootstrap wants a link's colour as its three channels.
    `--haat-brand-700-rgb:${channelsOf(palette[700])}`,
    `--haat-brand-900-rgb:${channelsOf(palette[900])}`,
    `--haat-picture-height:${FRAME_HEIGHTS[pictureShape]}`,
    `--haat-picture-fit:${pictureShape === 'whole' ? 'contain' : 'cover'}`,
  ];
  const css = `:root{${properties.join(';')}}`;
  const hash = ownPictureHash(faviconUrl);
  const iconUrl = hash ? resizedUrl(hash, 96, 'webp') : faviconUrl || stallIcon(palette);
  return { css, iconUrl, styleHash: inlineHash(css) };
}
