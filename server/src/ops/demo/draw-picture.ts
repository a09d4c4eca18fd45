import sharp from 'sharp';
import { averageColour, dye, type HueRange, type Rgb } from './dye';

const FRAME = { width: 720, height: 800 };
const DRAWING = 480;
const BANNER_PANEL = { width: 400, height: 640 };

/** The part of a drawing that takes the dye, where its trim, screen or buttons must stay as they are. */
const DYED_HUES: Record<string, HueRange> = {
  sari: [70, 230],
  watch: [185, 234],
  laptop: [170, 230],
  'couch-and-lamp': [195, 245],
  'mobile-phone': [235, 300],
  'video-game': [235, 300],
};

const BACKGROUND_FOR_GREYS: Rgb = [226, 234, 240];

/** Every background is as pale as the next, so that a grid of them looks even. */
function backgroundFor(colour: Rgb): Rgb {
  const [least, most] = [Math.min(...colour), Math.max(...colour)];
  if (most - least < 22) return BACKGROUND_FOR_GREYS;
  return colour.map((channel) => Math.round(228 + (21 * (channel - least)) / (most - least))) as Rgb;
}

/** A drawing centred on a pale tint of its own colour. `body` is SVG in a box of 32 units. */
export async function drawPicture(name: string, body: string, hex?: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${DRAWING}" height="${DRAWING}" viewBox="0 0 32 32">${body}</svg>`;
  const { data, info } = await sharp(Buffer.from(svg))
    .trim({ background: '#0000' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  if (hex) dye(data, hex, DYED_HUES[name]);
  const [r, g, b] = backgroundFor(averageColour(data));
  return sharp({ create: { ...FRAME, channels: 3, background: { r, g, b } } })
    .composite([{ input: data, raw: { width: info.width, height: info.height, channels: 4 } }])
    .removeAlpha()
    .webp({ quality: 88, effort: 2 })
    .toBuffer();
}

/** Pictures side by side. */
export async function drawBanner(pictures: Buffer[]): Promise<Buffer> {
  const panels = await Promise.all(
    pictures.map((picture) => sharp(picture).resize(BANNER_PANEL).png().toBuffer()),
  );
  return sharp(panels, { join: { across: pictures.length } })
    .webp({ quality: 88, effort: 2 })
    .toBuffer();
}
