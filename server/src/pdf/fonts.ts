import { existsSync } from 'node:fs';
import path from 'node:path';
import { FONT_FOLDER, fontFileName, fontPackage, WEIGHTS, type Face } from './font-files';

const BUILT = path.join(__dirname, FONT_FOLDER);
const isBuilt = existsSync(BUILT);

/** The build's copy, or the package's own when the server runs from source. */
export function fontPath(face: Face, bold = false): string {
  const name = fontFileName(face, bold ? WEIGHTS.bold : WEIGHTS.regular);
  return isBuilt ? path.join(BUILT, name) : path.join(fontPackage(face), 'files', name);
}
