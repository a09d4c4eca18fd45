import { madeUpBuild, newBundleName, releaseCalls, type MadeUpBuild } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const { post, publish, release } = releaseCalls(t);

function newBrowser(cookies: Record<string, string> = {}) {
  async function send(method: 'GET' | 'POST', url: string, payload?: object) {
    const reply = await t.app.inject({ method, url: `/api/releases/${url}`, payload, cookies });
    for (const { name, value } of reply.cookies) cookies[name] = value;
    return reply.json().data;
  }
  return {
    fails: async ({ id }: MadeUpBuild) => (await send('POST', 'fallback', { releaseId: id })).reload,
    gets: async (bundle: string) =>
      (await send('GET', 'screens')).find(({ name }) => name === bundle)?.releaseId,
  };
}

async function releases(count: number) {
  const name = newBundleName();
  const builds = Array.from({ length: count }, () => madeUpBuild(name));
  for (const build of builds) await release(build);
  return { name, builds };
}

test('only the browser in which a release failed gets the one before, once, and until the next promotion', async () => {
  const { name, builds } = await releases(3);
  const browser = newBrowser();
  expect(await browser.fails(builds[2])).toBe(true);
  expect([await browser.gets(name), await newBrowser().gets(name)]).toEqual([builds[1].id, builds[2].id]);
  expect(await browser.fails(builds[1])).toBe(false);

  const mended = await release(madeUpBuild(name));
  expect(await browser.gets(name)).toBe(mended.id);
});

test('a first release has nothing to fall back to, and one that was never live is not given', async () => {
  const { name, builds } = await releases(1);
  const unreleased = madeUpBuild(name);
  await publish(unreleased);
  const browser = newBrowser({ haat_fallback: `${builds[0].id}-${unreleased.id}` });
  expect([await browser.fails(builds[0]), await browser.gets(name)]).toEqual([false, builds[0].id]);
});

test('passes over a release that was rolled back, one that often fails, and one that the gate now refuses', async () => {
  const { name, builds } = await releases(1);
  const withPage = {
    routes: [{ path: '/taken', access: 'public', module: './page' }],
    modules: { './page': [] },
  };
  await release(madeUpBuild(name, withPage));
  const failing = await release(madeUpBuild(name));
  await t.call(null, 'POST', '/api/releases/reports', {
    reports: ['use', 'render-failure'].map((kind) => ({ releaseId: failing.id, kind })),
  });
  await release(madeUpBuild(name));
  await post(`${name}/rollback`);
  const live = await release(madeUpBuild(name));
  await release(madeUpBuild(newBundleName(), withPage));

  const browser = newBrowser();
  await browser.fails(live);
  expect(await browser.gets(name)).toBe(builds[0].id);
});

test('a canary falls back to the live release', async () => {
  const { name, builds } = await releases(2);
  const canary = await release(madeUpBuild(name), 100);
  const browser = newBrowser();
  expect([await browser.gets(name), await browser.fails(canary), await browser.gets(name)]).toEqual([
    canary.id,
    true,
    builds[1].id,
  ]);
});
