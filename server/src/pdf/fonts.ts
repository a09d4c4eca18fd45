import { create, type Font } from 'fontkit';
import { fontAsset, readAsset } from './assets';
import type { Face } from './faces';
import { shaperFor, type ShapedGlyph } from './harfbuzz';
import { unpackWoff } from './unpack-woff';

/** PDFKit takes a fontkit font wherever it takes a file, though its types do not say so. */
type PdfFont = string;

const opened = new Map<string, PdfFont>();

/** For copying text out: a cluster's first glyph stands for all its characters. */
function codePointsOf(text: string, glyph: ShapedGlyph, glyphs: ShapedGlyph[]): number[] {
  if (glyphs.find(({ cluster }) => cluster === glyph.cluster) !== glyph) return [];
  const end = Math.min(...glyphs.map(({ cluster }) => (cluster > glyph.cluster ? cluster : text.length)));
  return Array.from(text.slice(glyph.cluster, end), (character) => character.codePointAt(0) ?? 0);
}

/** Fontkit reads and embeds the font, and HarfBuzz takes over its `layout`. */
function open(asset: string): PdfFont {
  const file = unpackWoff(readAsset(asset));
  const font = create(file) as Font;
  const shape = shaperFor(file);
  function layout(text: string): object {
    const shaped = shape(text);
    const positions = shaped.map(({ xAdvance, xOffset, yOffset }) => ({
      xAdvance,
      yAdvance: 0,
      xOffset,
      yOffset,
    }));
    return {
      glyphs: shaped.map((glyph) => ({
        id: glyph.id,
        advanceWidth: font.getGlyph(glyph.id).advanceWidth,
        get codePoints(): number[] {
          return codePointsOf(text, glyph, shaped);
        },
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

export function fontFor(face: Face, bold = false): PdfFont {
  const asset = fontAsset(face, bold);
  const font = opened.get(asset) ?? open(asset);
  opened.set(asset, font);
  return font;
}
