import type sharp from 'sharp';

/** On first use, and without its cache of pixels, since no picture is worked on twice in a row. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: loaded } = await import('sharp');
  loaded.cache(false);
  return loaded;
}
