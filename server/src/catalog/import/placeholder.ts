import { loadSharp } from '../../core/media/load-sharp';

/** A shopping bag, with no lettering, because a server may have no fonts. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="800">
  <rect width="720" height="800" fill="#f0f2ee"/>
  <g fill="none" stroke="#a9b0a5" stroke-width="14" stroke-linecap="round" stroke-linejoin="round">
    <path d="M268 340h184l16 180H252z"/>
    <path d="M316 376v-56a44 44 0 0 1 88 0v56"/>
  </g>
</svg>`;

export async function drawPlaceholder(): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(Buffer.from(DRAWING)).webp().toBuffer();
}
