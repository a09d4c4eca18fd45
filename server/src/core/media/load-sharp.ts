import type sharp from 'sharp';

/** Loads sharp on first use. Its cache is off, since no picture is processed twice in a row. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: loaded } = await import('sharp');
  loaded.cache(false);
  return loaded;
}
