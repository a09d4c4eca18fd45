/** The few files that PDFs need out of large development packages. The build copies them beside the server. */

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FACES, type Face } from './faces';

export const ASSET_FOLDER = 'pdf-assets';
export const PACKAGES = path.join(__dirname, '../../../../node_modules');
export const SHAPER = 'harfbuzzjs/dist/harfbuzz.wasm';

export function fontAsset({ family, subset }: Face, bold: boolean): string {
  return `@fontsource/${family}/files/${family}-${subset}-${bold ? 700 : 400}-normal.woff`;
}

/** Each is a path under `node_modules`, and under the asset folder. */
export const ASSETS = [
  SHAPER,
  'harfbuzzjs/LICENSE',
  ...FACES.flatMap((face) => [
    fontAsset(face, false),
    fontAsset(face, true),
    `@fontsource/${face.family}/LICENSE`,
  ]),
];

/** The build's copy, or the package's own when the server runs from source. */
export function readAsset(asset: string): Buffer {
  const built = path.join(__dirname, ASSET_FOLDER);
  return readFileSync(path.join(existsSync(built) ? built : PACKAGES, asset));
}
