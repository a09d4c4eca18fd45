import { createHash } from 'node:crypto';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import { nameOf, type BuildReader, type Release } from '../release';

export function integrityOf(content: Buffer | string): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

export function matchesHash(content: Buffer, integrity: string): boolean {
  return integrityOf(content) === integrity;
}

/** Unlike the other rules, this one reads the files, so it runs before the lock is taken. */
export async function filesMatchTheirHashes(release: Release, read: BuildReader): Promise<Finding[]> {
  const { files, baseUrl } = release.description;
  const checks = Object.entries(files).map(async ([name, { integrity }]): Promise<Finding[]> => {
    const content = await read(name);
    if (content && matchesHash(content, integrity)) return [];
    return [
      {
        rule: 'files-match-their-hashes',
        problem: `The file ${baseUrl ?? ''}${name} of ${nameOf(release)} ${content ? 'does not match its hash in release.json' : 'is missing'}.`,
        remedy: `Build again, and ${baseUrl ? 'upload' : 'publish'} dist/ unchanged.`,
      },
    ];
  });
  return (await Promise.all(checks)).flat();
}
