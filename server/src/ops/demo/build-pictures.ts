/** Part of the build: draws the demo's pictures from Fluent Emoji (MIT, by Microsoft), unless they are up to date. */

import { createHash } from 'node:crypto';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readIfThere } from '../../platform/files/folder-store';
import { drawBanner, drawPicture } from './draw-picture';
import { BANNER, BANNER_PICTURES, PICTURE_FOLDER, pictureFile, PICTURES } from './goods/sub-categories';

const NOTICE = './fluent-emoji-license.txt';
const folder = path.join(__dirname, '../../../..', PICTURE_FOLDER);
const stampFile = path.join(folder, 'stamp.txt');

async function currentStamp(): Promise<string> {
  const hash = createHash('sha256').update([...PICTURES, ...BANNER_PICTURES].join());
  for (const file of ['./draw-picture.ts', './dye.ts', NOTICE, '@iconify-json/fluent-emoji/package.json']) {
    hash.update(await readFile(require.resolve(file)));
  }
  return hash.digest('hex');
}

async function buildPictures(): Promise<void> {
  const stamp = await currentStamp();
  if ((await readIfThere(stampFile))?.toString() === stamp) return;

  const collection = await readFile(require.resolve('@iconify-json/fluent-emoji/icons.json'), 'utf8');
  const { icons } = JSON.parse(collection) as { icons: Record<string, { body: string }> };
  const drawn = await Promise.all(
    PICTURES.map(async (picture) => {
      const [name = '', hex] = picture.split('#');
      const icon = icons[name];
      if (!icon) throw new Error(`Fluent Emoji has no drawing named ${name}`);
      return { file: pictureFile(picture), webp: await drawPicture(name, icon.body, hex) };
    }),
  );
  const parts = BANNER_PICTURES.flatMap(
    (picture) => drawn.find(({ file }) => file === pictureFile(picture))?.webp ?? [],
  );
  drawn.push({ file: pictureFile(BANNER), webp: await drawBanner(parts) });
  // The old pictures stay until all the new ones are drawn, and the stamp is written last.
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const { file, webp } of drawn) await writeFile(path.join(folder, file), webp);
  await copyFile(require.resolve(NOTICE), path.join(folder, 'LICENSE.txt'));
  await writeFile(stampFile, stamp);
}

buildPictures().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
