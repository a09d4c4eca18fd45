/** Releases for tests. Each is built from source by the real preset, and kept until one of its inputs changes. */

import { RELEASE_FILE, type ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { OUTCOME_FILE, type BuildOutcome } from './fixture-outcome';
import { ROOT } from './shop-process';

/** Inside the checkout, so that packages resolve as they do for a real bundle. */
const CACHE = path.join(ROOT, '.cache/fixture-releases');
const BUILDER = path.join(__dirname, 'build-fixtures.ts');
const PRESET = ['tooling/src/webpack', 'tooling/src/release', 'tooling/src/render', 'shared-contracts'];
const UNUSED_FOR_MS = 24 * 60 * 60 * 1000;

/** A bundle's files, by their paths in its folder. */
export type Source = Record<string, string>;

export interface FixtureRelease extends BuildOutcome {
  name: string;
  id: string;
  dist: string;
  description: ReleaseFile;
}

/** A folder of the checkout, without its tests and what was built or installed there. */
export function readSource(folder: string, under = ''): Source {
  const entries = fs
    .readdirSync(path.join(ROOT, folder, under), { withFileTypes: true })
    .filter(
      ({ name }) =>
        !/^(dist|node_modules|source-maps\.json\.gz)$|\.tsbuildinfo$|\.test\.tsx?$|\.md$/.test(name),
    )
    .flatMap((entry): [string, string][] => {
      const file = path.posix.join(under, entry.name);
      if (entry.isDirectory()) return Object.entries(readSource(folder, file));
      return [[file, fs.readFileSync(path.join(ROOT, folder, file), 'utf8')]];
    });
  return Object.fromEntries(entries);
}

/** Throws if the text is not there, so that an edit cannot quietly stop applying. */
export function edited(source: Source, file: string, from: string | RegExp, to: string): Source {
  const text = source[file]?.replace(from, to);
  if (text === undefined || text === source[file]) throw new Error(`${file} has no ${String(from)} to edit.`);
  return { ...source, [file]: text };
}

function hashOf(content: string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

function folderFinder(): (source: Source) => string {
  const tools = [BUILDER, path.join(ROOT, 'package-lock.json')].map((file) => fs.readFileSync(file, 'utf8'));
  const preset = hashOf(JSON.stringify([tools, PRESET.map((folder) => readSource(folder))]));
  const patterns = hashOf(JSON.stringify(readSource('shared-ui')));
  return (source) => {
    const text = JSON.stringify(source);
    return path.join(CACHE, hashOf(preset + (text.includes('@haat/shared-ui') ? patterns : '') + text));
  };
}

function writeSource(folder: string, source: Source): void {
  fs.rmSync(folder, { recursive: true, force: true });
  // A copy's tsconfig.json would look for its base beside the folder, and no build needs one.
  for (const [file, text] of Object.entries(source).filter(([name]) => name !== 'tsconfig.json')) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
}

function readFixture(folder: string): FixtureRelease {
  const dist = path.join(folder, 'dist');
  const outcome = JSON.parse(fs.readFileSync(path.join(folder, OUTCOME_FILE), 'utf8')) as BuildOutcome;
  if (!fs.existsSync(path.join(dist, RELEASE_FILE)))
    throw new Error(`The fixture in ${folder} did not build:\n${outcome.errors.join('\n')}`);
  const json = fs.readFileSync(path.join(dist, RELEASE_FILE), 'utf8');
  const description = JSON.parse(json) as ReleaseFile;
  fs.utimesSync(folder, new Date(), new Date());
  return { ...outcome, name: description.name, id: hashOf(json), dist, description };
}

function forgetUnused(): void {
  for (const folder of fs.readdirSync(CACHE).map((name) => path.join(CACHE, name))) {
    if (fs.statSync(folder).mtimeMs < Date.now() - UNUSED_FOR_MS) fs.rmSync(folder, { recursive: true });
  }
}

/** Builds, in one child process, those that are not in the cache. A faulty build is a result too: see `errors`. */
export async function buildFixtures<Key extends string>(
  sources: Record<Key, Source>,
): Promise<Record<Key, FixtureRelease>> {
  const folderOf = folderFinder();
  const fixtures = Object.entries<Source>(sources).map(([key, source]) => ({
    key,
    source,
    folder: folderOf(source),
  }));
  const due = fixtures.filter(({ folder }) => !fs.existsSync(path.join(folder, OUTCOME_FILE)));
  for (const { folder, source } of due) writeSource(folder, source);
  if (due.length > 0) {
    const folders = new Set(due.map(({ folder }) => folder));
    await promisify(execFile)(process.execPath, ['--require', 'tsx/cjs', BUILDER, ...folders], {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production' },
    });
  }
  const built = Object.fromEntries(fixtures.map(({ key, folder }) => [key, readFixture(folder)]));
  forgetUnused();
  return built as Record<Key, FixtureRelease>;
}

/** For a test file. The fields are filled in before its first test. */
export function fixtureReleases<Key extends string>(
  sources: Record<Key, Source>,
): Record<Key, FixtureRelease> {
  const built = {} as Record<Key, FixtureRelease>;
  beforeAll(async () => {
    Object.assign(built, await buildFixtures(sources));
  }, 600_000);
  return built;
}
