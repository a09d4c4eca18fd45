/**
 * Draws the demo's pictures from Fluent Emoji (MIT, by Microsoft). They are committed, which spares a first start the
 * work, so run `npm run demo-pictures -w server` after a change to the demo's goods.
 */

import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { drawBanner, drawPicture } from './draw-picture';
import { BANNER, BANNER_PICTURES, PICTURE_FOLDER, pictureFile, PICTURES } from './goods/sub-categories';

const folder = path.join(__dirname, '../../../..', PICTURE_FOLDER);

async function redrawPictures(): Promise<void> {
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
  // The old pictures stay until all the new ones are drawn.
  for (const file of await readdir(folder)) if (file.endsWith('.webp')) await rm(path.join(folder, file));
  for (const { file, webp } of drawn) await writeFile(path.join(folder, file), webp);
}

redrawPictures().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
