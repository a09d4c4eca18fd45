import { renderSVG } from 'uqr';

/** Drawn in the browser, so the secret goes to no other site. */
export function qrCodeUrl(text: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
}
