import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { addBundleCommands } from './bundle';
import { runProgram } from './run-program';

const template = path.resolve(__dirname, '../../../team-cli/template');
let scratch: string;

beforeEach(() => {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-create-'));
  for (const name of ['shared-contracts-1.4.0', 'shared-ui', 'tooling', 'cypress', 'cli'])
    fs.writeFileSync(path.join(scratch, `haat-${name}.tgz`), name);
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

async function create(name: string) {
  const said: string[] = [];
  const terminal = { print: (line) => said.push(line), warn: (line) => said.push(line) };
  const code = await runProgram(['bundle', 'create', name, path.join(scratch, 'new')], terminal, (program) =>
    addBundleCommands(program, terminal, { template, packages: scratch }),
  );
  return { code, said: said.join() };
}

const read = (file: string) => fs.readFileSync(path.join(scratch, 'new', file), 'utf8');

test('writes the remote under its own name, with the tarballs', async () => {
  expect((await create('mfe-gift-cards')).code).toBe(0);
  expect(read('src/description.ts')).toMatch(
    /name: 'mfe-gift-cards'.*'\/gift-cards\/admin'.*'Manage Gift cards'/s,
  );
  expect(read('.github/workflows/release.yml')).toContain('promote mfe-gift-cards');
  expect([read('.gitignore'), read('vendor/haat-shared-contracts.tgz')]).toEqual([
    expect.stringContaining('dist/'),
    'shared-contracts-1.4.0',
  ]);
});

test('writes nothing for a bad name or without a tarball, and never overwrites', async () => {
  expect(await create('../Offers')).toMatchObject({ code: 1, said: expect.stringContaining('lower-case') });
  fs.renameSync(path.join(scratch, 'haat-cli.tgz'), path.join(scratch, 'away'));
  expect(await create('mfe-offers')).toMatchObject({
    code: 1,
    said: expect.stringContaining('has no haat-cli.tgz'),
  });
  expect(fs.existsSync(path.join(scratch, 'new'))).toBe(false);

  fs.renameSync(path.join(scratch, 'away'), path.join(scratch, 'haat-cli.tgz'));
  await create('mfe-offers');
  expect(await create('mfe-other')).toMatchObject({
    code: 1,
    said: expect.stringContaining('nothing was written'),
  });
  expect(read('package.json')).toContain('mfe-offers');
});
