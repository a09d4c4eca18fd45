import { PICTURE_URL } from '@haat/shared-contracts/api/input-fields';
import { PHOTO_FILE, photoName } from '@haat/shared-contracts/imports/photo-names';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import type { Column } from './header-names';
import type { Table } from './table';

/** A link may contain a comma, so a separator counts only where another link follows it. */
const BETWEEN_LINKS = /(?:\s{0,9}[,;|]\s{0,9}|\s{1,9})(?=https?:\/\/|\/media\/)/i;

const BETWEEN_NAMES = /(?<=\.(?:jpe?g|png|webp|avif|gif))\s{0,9}[,;|]\s{0,9}/i;

const CLEAR_FIRST = /^[[(]clear[\])][\s,;|]*/i;

export function clearsPictures(table: Table, lines: Line[]): boolean {
  return table.has('images') && lines.some((line) => CLEAR_FIRST.test(table.peek(line, 'images')));
}

function linksOf(table: Table, text: string): string[] {
  return text
    .replace(CLEAR_FIRST, '')
    .split(BETWEEN_LINKS)
    .flatMap((part) => (PICTURE_URL.test(part) ? part : part.split(BETWEEN_NAMES)))
    .filter(Boolean)
    .map((part) => (PICTURE_URL.test(part) ? part : (table.photos.get(photoName(part)) ?? part)));
}

function linksIn(table: Table, line: Line, column: Column): string[] {
  const text = table.clears(line, column) && column === 'images' ? '' : table.text(line, column);
  return text ? linksOf(table, text) : [];
}

function faultOf(link: string): string {
  return PHOTO_FILE.test(link) && !link.includes('/')
    ? `No photo named ${quoted(link)} has been uploaded. Add your photos, and check the file again`
    : `${quoted(link)} is not a link to a picture. It must start with https:// or http://, and have no spaces`;
}

/** It reports nothing, because `readPictures` reads the same cell. */
export function readVariantPicture(
  table: Table,
  line: Line,
  column: Column = 'variantImage',
): string | undefined {
  const text = table.peek(line, column);
  return text ? linksOf(table, text).find((link) => PICTURE_URL.test(link)) : undefined;
}

/** From all of a product's rows, in order, each once. */
export function readPictures(table: Table, lines: Line[]): string[] | undefined {
  const links = new Set<string>();
  for (const column of table.pictureColumns) {
    for (const line of lines) {
      for (const link of linksIn(table, line, column)) {
        if (!PICTURE_URL.test(link)) table.tolerate(line.row, column, faultOf(link), 'It is left out');
        else if (table.within(line.row, column, link, LIMITS.urlLength)) links.add(link);
      }
    }
  }
  if (links.size > LIMITS.productPictures) {
    const row = lines[0]?.row ?? table.header.row;
    const counts = `The product has ${links.size} pictures, and can have ${LIMITS.productPictures}`;
    if (table.header.format === 'haat') table.refuse(row, 'images', counts);
    else table.findings.skip(row, `${counts}. The rest are left out`);
  }
  return links.size > 0 ? [...links].slice(0, LIMITS.productPictures) : undefined;
}
