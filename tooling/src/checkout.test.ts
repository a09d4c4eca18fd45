/** What a fresh clone needs in order to work as the README says. */

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import semver from 'semver';

const ROOT = path.resolve(__dirname, '../..');
let scratch: string;

beforeEach(() => {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-checkout-'));
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

function write(name: string, content: string): void {
  fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  fs.writeFileSync(path.join(scratch, name), content);
}

test("a checkout with Git for Windows' defaults has LF line endings", () => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: scratch, stdio: 'pipe' });
  write('.gitattributes', fs.readFileSync(path.join(ROOT, '.gitattributes'), 'utf8'));
  write('main.ts', 'one\ntwo\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=copy/');
  expect(fs.readFileSync(path.join(scratch, 'copy/main.ts'), 'utf8')).toBe('one\ntwo\n');
});

test('only a better-sqlite3 that has a binary for Node 20 can be installed', () => {
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect(semver.subset(dependencies['better-sqlite3'], '<=12.9.0')).toBe(true);
});

test.each([
  ['tooling/src/render/render-page.tsx', true],
  ['tooling/webpack.js', true],
  ['tooling/src/render/render-page.test.tsx', false],
])('after an edit of %s, the build is stale: %s', (file, stale) => {
  fs.cpSync(path.join(ROOT, 'tooling/scripts'), path.join(scratch, 'tooling/scripts'), { recursive: true });
  const script = "require('./tooling/scripts/build').stampOf('mfe-catalog')";
  const stamp = () => execFileSync(process.execPath, ['-p', script], { cwd: scratch, encoding: 'utf8' });
  write(file, 'before');
  const before = stamp();
  write(file, 'after');
  expect(stamp() !== before).toBe(stale);
});
