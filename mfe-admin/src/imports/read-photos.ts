import { comparePhotoNames, PHOTO_FILE, photoName } from '@haat/shared-contracts/imports/photo-names';
import { LIMITS } from '@haat/shared-contracts/limits';
import { unzip } from 'unzipit';

/** A file that was chosen, or one in a zip. It is unpacked only when it is read. */
export interface Photo {
  name: string;
  /** Why it cannot be uploaded. */
  fault?: string;
  read: () => Promise<Blob>;
}

interface Entry extends Pick<Photo, 'name' | 'read'> {
  size: number;
}

/** What Windows and macOS add to a folder or a zip. */
const SYSTEM_FILE = /^(?:\.|thumbs\.db$|desktop\.ini$)/;

async function entriesOf(file: File): Promise<Entry[]> {
  if (!/\.zip$/i.test(file.name))
    return [{ name: file.name, size: file.size, read: () => Promise.resolve(file) }];
  const { entries } = await unzip(file).catch(() => {
    throw new Error(`${file.name} cannot be opened as a zip. Make it again, with no password.`);
  });
  return Object.values(entries).map((entry) => ({
    name: entry.name,
    size: entry.size,
    read: () => entry.blob(),
  }));
}

function faultOf({ name, size }: Entry, namesakes: number): string | undefined {
  if (!PHOTO_FILE.test(name)) return 'It is not a JPEG, PNG, WebP, AVIF or GIF picture';
  if (size > LIMITS.pictureBytes) return `It is larger than ${LIMITS.pictureBytes / 2 ** 20} MB`;
  return namesakes > 1 ? `${namesakes} photos have this name. Give each its own` : undefined;
}

/** The photos among some files and inside their zips, whatever their folders, in the order of their names. */
export async function readPhotos(files: File[]): Promise<Photo[]> {
  const entries = (await Promise.all(files.map(entriesOf)))
    .flat()
    .map((entry) => ({ ...entry, name: photoName(entry.name) }))
    .filter(({ name }) => name && !SYSTEM_FILE.test(name))
    .sort((a, b) => comparePhotoNames(a.name, b.name));
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  return entries.map((entry) => ({ ...entry, fault: faultOf(entry, counts.get(entry.name) ?? 0) }));
}
