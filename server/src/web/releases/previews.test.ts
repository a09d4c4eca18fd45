import { madeUpBuild, releaseCalls, type MadeUpBuild } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';
import { createDeployToken } from './deploy-tokens';

const shop = testShop();
const { post, publish, release } = releaseCalls(shop);
const previewed = madeUpBuild('mfe-offers');
const other = madeUpBuild('mfe-offers');

beforeAll(async () => {
  await release(madeUpBuild('shell'));
  await Promise.all([previewed, other].map(publish));
});

const linkTo = async ({ id }: MadeUpBuild, minutes?: number): Promise<string> =>
  (await post('previews', { releases: [id], minutes })).data.url;
const enter = (url: string, site = 'same-origin') =>
  shop.app.inject({ method: 'POST', url, headers: { 'sec-fetch-site': site } });
const pageFor = async (link: string) =>
  (await shop.app.inject({ url: '/', cookies: { haat_preview: link.split('=')[1] ?? '' } })).body;

test('opening a link only asks, and only a press on the shop itself enters the preview', async () => {
  const link = await linkTo(previewed);
  expect(await shop.app.inject(link)).toMatchObject({ statusCode: 200, cookies: [] });
  expect(await enter(link, 'cross-site')).toMatchObject({ statusCode: 403, cookies: [] });
  expect(await shop.app.inject({ method: 'POST', url: link })).toMatchObject({
    statusCode: 403,
    cookies: [],
  });
  expect(await enter(link)).toMatchObject({ statusCode: 303, cookies: [{ name: 'haat_preview' }] });
  expect(await pageFor(link)).toContain(previewed.description.entry);
  expect(await pageFor('')).not.toContain('mfe-offers');
});

test('a link whose release, expiry or signature was altered opens nothing', async () => {
  const link = await linkTo(previewed);
  const altered = [
    link.replace(previewed.id, other.id),
    link.replace('token=', 'token=9'),
    link.replace(/.$/, (last) => (last === '0' ? '1' : '0')),
    link.slice(0, -1),
  ];
  for (const each of altered) {
    expect([(await shop.app.inject(each)).statusCode, (await enter(each)).statusCode]).toEqual([403, 403]);
    expect(await pageFor(each)).not.toContain('mfe-offers');
  }
});

test('a link expires, also for a browser that is inside', async () => {
  const link = await linkTo(previewed, 5);
  const now = Date.now();
  jest.spyOn(Date, 'now').mockReturnValue(now + 4 * 60_000);
  expect(await pageFor(link)).toContain('Leave the preview');
  jest.spyOn(Date, 'now').mockReturnValue(now + 5 * 60_000);
  expect((await enter(link)).statusCode).toBe(403);
  expect(await pageFor(link)).not.toContain('mfe-offers');
});

test('a link names one published release per bundle, and a token signs only for its own', async () => {
  expect(await post('previews', { releases: [previewed.id, other.id] })).toMatchObject({ status: 400 });
  expect(await post('previews', { releases: ['0'.repeat(16)] })).toMatchObject({ status: 404 });
  const token = await createDeployToken(shop.db, { bundle: 'shell', label: '', publishOnly: false });
  const headers = { authorization: `Bearer ${token}` };
  expect(
    await shop.call(null, 'POST', '/api/releases/previews', { releases: [previewed.id] }, headers),
  ).toMatchObject({ status: 403 });
});
