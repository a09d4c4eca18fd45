import { create, type Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { fontAsset, readAsset } from './assets';
import { FACES, type Face } from './faces';
import { shaperFor, type ShapedGlyph } from './harfbuzz';
import { unpackWoff } from './unpack-woff';

/** PDFKit takes a fontkit font wherever it takes a file, though its types do not say so. */
type PdfFont = string;

/** For copying text out: each glyph's characters. A cluster's first glyph stands for all of them. */
function codePointsOf(text: string, glyphs: ShapedGlyph[]): number[][] {
  const starts = [...new Set(glyphs.map(({ cluster }) => cluster))].sort((a, b) => a - b);
  const clusters = new Map(starts.map((start, index) => [start, text.slice(start, starts[index + 1])]));
  return glyphs.map(({ cluster }, index) => {
    const characters = glyphs[index - 1]?.cluster === cluster ? '' : (clusters.get(cluster) ?? '');
    return Array.from(characters, (character) => character.codePointAt(0) ?? 0);
  });
}

/** Fontkit reads and embeds the font, and HarfBuzz takes over its `layout`. */
function open(asset: string): PdfFont {
  const file = unpackWoff(readAsset(asset));
  const font = create(file) as Font;
  const shape = shaperFor(file);
  function layout(text: string): object {
    const shaped = shape(text);
    const codePoints = codePointsOf(text, shaped);
    const positions = shaped.map(({ xAdvance, xOffset, yOffset }) => ({
      xAdvance,
      yAdvance: 0,
      xOffset,
      yOffset,
    }));
    return {
      glyphs: shaped.map(({ id }, index) => ({
        id,
        advanceWidth: font.getGlyph(id).advanceWidth,
        codePoints: codePoints[index],
      })),
      positions,
      // PDFKit scales the positions in place before it asks.
      get advanceWidth(): number {
        return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
      },
    };
  }
  return Object.assign(font, { layout }) as unknown as PdfFont;
}

/** Has room for every font, because HarfBuzz never frees one. */
const fonts = new LRUCache<string, PdfFont>({ max: FACES.length * 2, memoMethod: open });

export function fontFor(face: Face, bold = false): PdfFont {
  return fonts.memo(fontAsset(face, bold));
}
