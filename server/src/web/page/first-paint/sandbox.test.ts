import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createSandbox, sandboxProcess } from './sandbox';

const SECRET = 'a-secret-of-the-shop';
const dataDir = mkdtempSync(path.join(os.tmpdir(), 'haat-sandbox-'));
const secretFile = path.join(dataDir, 'haat.sqlite');
const sandbox = createSandbox();

beforeAll(() => {
  writeFileSync(secretFile, SECRET);
  process.env.HAAT_TEST_SECRET = SECRET;
});

afterAll(() => {
  sandbox.close();
  delete process.env.HAAT_TEST_SECRET;
  rmSync(dataDir, { recursive: true });
});

function run(expression: string) {
  const source = `globalThis.render = async () => {
    try { result = String(await (${expression})); } catch (error) { result = 'refused: ' + error; }
  };`;
  return sandbox.run({ name: expression, source }, 'the request');
}

test('a script gets its request, and its promises settle', async () => {
  expect(await run('Promise.resolve(request).then((text) => text.toUpperCase())')).toBe('THE REQUEST');
});

test.each([
  'process.env.HAAT_TEST_SECRET',
  `require('fs').readFileSync(${JSON.stringify(secretFile)})`,
  'fetch',
  `globalThis.constructor.constructor('return process')()`,
  `request.constructor.constructor('return process')()`,
])("a team's code cannot reach %s", async (expression) => {
  expect(await run(expression)).toMatch(/^refused: (Reference|Eval|Type)Error/);
});

test('it cannot import a module', async () => {
  const outcome = await run(`import('node:fs').then(() => 'imported')`).catch((error) => `refused: ${error}`);
  expect(outcome).toMatch(/^refused/);
});

test('code that got out of its context would still find no file, no secret and no way to start a process', () => {
  const attempts = `
    const tried = (work) => { try { return String(work()); } catch (error) { return error.code; } };
    console.log(JSON.stringify([
      tried(() => fs.readFileSync(${JSON.stringify(secretFile)})),
      tried(() => fs.readdirSync(${JSON.stringify(dataDir)})),
      tried(() => fs.writeFileSync(${JSON.stringify(secretFile)}, '')),
      tried(() => fs.readFileSync('/proc/' + process.ppid + '/environ')),
      tried(() => child_process.spawnSync(process.execPath, ['-v'])),
      process.env.HAAT_TEST_SECRET ?? 'unset',
    ]));`;
  const { args, options } = sandboxProcess(attempts);
  const { stdout } = spawnSync(process.execPath, args, options);
  expect(JSON.parse(String(stdout))).toEqual([...Array(5).fill('ERR_ACCESS_DENIED'), 'unset']);
});

test('a script that never ends is ended, and the next one runs', async () => {
  await expect(run('(() => { for (;;); })()')).rejects.toThrow('It hung');
  expect(await run('1 + 1')).toBe('2');
});
