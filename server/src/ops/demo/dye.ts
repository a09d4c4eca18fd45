/** Recolours raw RGBA pixels and keeps their shading. */

export type Rgb = [number, number, number];
/** In degrees. */
export type HueRange = [from: number, to: number];

function rgbAt(pixels: Buffer, offset: number): Rgb {
  return [pixels.readUInt8(offset), pixels.readUInt8(offset + 1), pixels.readUInt8(offset + 2)];
}

function lightness([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Greys have no hue, so they are in no range. */
function hasHueIn([red, green, blue]: Rgb, [from, to]: HueRange): boolean {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 25) return false;
  const hue =
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return hue >= from && hue <= to;
}

function mix(colour: Rgb, towards: number, share: number): Rgb {
  return colour.map((channel) => Math.round(channel + (towards - channel) * share)) as Rgb;
}

function visibleOffsets(pixels: Buffer): number[] {
  const offsets = [];
  for (let offset = 0; offset < pixels.length; offset += 4) {
    if (pixels[offset + 3]) offsets.push(offset);
  }
  return offsets;
}

function averageOf(pixels: Buffer, offsets: number[]): Rgb {
  const mean = (channel: number): number =>
    offsets.reduce((sum, offset) => sum + pixels.readUInt8(offset + channel), 0) / offsets.length;
  return [mean(0), mean(1), mean(2)];
}

export function averageColour(pixels: Buffer): Rgb {
  return averageOf(pixels, visibleOffsets(pixels));
}

/** A pixel of average lightness takes the colour itself; the others are shaded from it. */
export function dye(pixels: Buffer, hex: string, only?: HueRange): void {
  const colour = rgbAt(Buffer.from(hex, 'hex'), 0);
  const offsets = visibleOffsets(pixels).filter((offset) => !only || hasHueIn(rgbAt(pixels, offset), only));
  const middle = lightness(averageOf(pixels, offsets));
  for (const offset of offsets) {
    const light = lightness(rgbAt(pixels, offset));
    pixels.set(
      light < middle ? mix(colour, 0, 1 - light / middle) : mix(colour, 255, (light - middle) / 255),
      offset,
    );
  }
}
