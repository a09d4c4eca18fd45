import { createHash } from 'node:crypto';
import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';

/** One build of one bundle. It never changes. */
export interface Release {
  id: string;
  description: ReleaseFile;
}

/** Reads a file of a build by its name there. Null when the build has none. */
export type BuildReader = (name: string) => Promise<Buffer | null>;

/** `release.json` holds the hash of every file, so its own hash names the whole build. */
export function releaseIdOf(releaseJson: string): string {
  return createHash('sha256').update(releaseJson).digest('hex').slice(0, 16);
}

export function nameOf({ id, description }: Release): string {
  return `${description.name} ${id}`;
}

/** Releases of a bundle share the files that did not change. */
export function fileKey(bundle: string, file: string): string {
  return `bundles/${bundle}/${file}`;
}

export function fileUrl({ description: { name, baseUrl } }: Release, file: string): string {
  return baseUrl ? baseUrl + file : `/${fileKey(name, file)}`;
}
