import { PAGE_MARK } from '@haat/shared-contracts/page/first-paint';
import { newId } from '../platform/database/ids';
import { madeUpBuild, newBundleName, releaseCalls } from '../testing/test-releases';
import { testShop } from '../testing/test-shop';
import { run } from './cli/run';
import { createApp } from './create-app';

const t = testShop({ HAAT_RENDER_MS: '20000' });

/** Its page says how often its renderer has run in that process. */
function releaseCounter(name: string, frame = '') {
  const render = `render.${newId()}.js`;
  const source = `let runs = 0; globalThis.render = () => { result = JSON.stringify({ html: '${name} run ' + ++runs + '${frame}' }); };`;
  const routes = [{ path: `/${name}`, access: 'public', module: './page', firstPaint: './page' } as const];
  return releaseCalls(t).release(
    madeUpBuild(name, { render, routes, modules: { './page': [] } }, { [render]: source }),
  );
}

beforeAll(() => releaseCounter('shell', PAGE_MARK));

test('a server has run the live renderers before its first visitor comes', async () => {
  const { name } = await releaseCounter(newBundleName());
  let announce: (text: string) => void;
  const page = new Promise<string>((resolve) => (announce = resolve))
    .then((text) => fetch(`${/http:\S+/.exec(text)?.[0]}/${name}`))
    .then((reply) => reply.text());
  const code = await run(['serve'], {
    env: { ...t.env, PORT: '0' },
    packageRoot: __dirname,
    print: (text) => announce(text),
    warn: () => undefined,
    output: process.stdout,
    stopRequested: async () => void (await page),
  });
  expect(code).toBe(0);
  expect(await page).toContain(`${name} run 2`);
});

test('a rollback runs the earlier renderer before it goes live again', async () => {
  const { name } = await releaseCounter(newBundleName());
  await releaseCounter(name);
  const other = await createApp(t.runtime);
  try {
    const headers = { 'x-auth-token': t.owner.token };
    const reply = await other.inject({ method: 'POST', url: `/api/releases/${name}/rollback`, headers });
    expect(reply.statusCode).toBe(200);
    expect((await other.inject(`/${name}`)).body).toContain(`${name} run 2`);
  } finally {
    await other.close();
  }
});
