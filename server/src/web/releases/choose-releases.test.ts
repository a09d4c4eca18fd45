import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';
import { canariesFor } from './choose-releases';

const shop = testShop();
const { post, publish, release, overview } = releaseCalls(shop);
const BROWSERS = Array.from({ length: 5_000 }, (_, at) => `browser ${at}`);

function browsersWith(id: string, percent: number) {
  const canaries = [{ release: { id, description: madeUpBuild('mfe-offers').description }, percent }];
  return BROWSERS.filter((browser) => canariesFor(browser, { live: [], canaries }).length > 0);
}

test.each([1, 10, 50, 99, 100])('a canary of %i% goes to that share of browsers', (percent) => {
  expect(Math.abs(browsersWith('a', percent).length / 50 - percent)).toBeLessThan(
    percent % 99 <= 1 ? 0.5 : 2,
  );
});

test('a share that grows keeps its browsers, and the next canary draws others', () => {
  const wider = new Set(browsersWith('a', 30));
  expect(browsersWith('a', 10).filter((browser) => !wider.has(browser))).toEqual([]);
  expect(browsersWith('b', 10).filter((browser) => !wider.has(browser))).not.toEqual([]);
});

test('a browser gets a cookie only while a canary runs, and keeps its side', async () => {
  const visit = (cookie = '') => shop.app.inject({ url: '/', headers: { cookie } });
  await release(madeUpBuild('shell'));
  expect((await visit()).cookies).toEqual([]);

  const canary = await release(madeUpBuild('shell'), 50);
  const sides = new Set();
  for (let browser = 0; browser < 40; browser += 1) {
    const first = await visit();
    const again = await visit(`haat_canary=${first.cookies[0]?.value}`);
    expect([again.body, again.cookies]).toEqual([first.body, []]);
    expect(first.headers['cache-control']).toBe('private, no-cache');
    sides.add(first.body.includes(canary.id));
  }
  expect(sides.size).toBe(2);
});

test.each(['', ' ', null, 0, 101, 2.5, 'half'])(
  'a canary of %p is refused, and goes to nobody',
  async (canary) => {
    const build = madeUpBuild(newBundleName());
    await publish(build);
    expect(await post(`${build.name}/promote`, { id: build.id, canary })).toMatchObject({ status: 400 });
    expect(await overview(build.name)).toMatchObject({ liveId: null, canary: null });
  },
);
