import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { fixtureReleases } from '../testing/fixture-releases';
import { nextReleases } from '../testing/fixture-sources';
import { PAGE_OF, releaseSuite, seeHeading, seePageOf } from '../testing/remote-pages';

const FOLDER = '/teams/catalog/v2/';
const next = fixtureReleases(nextReleases(['mfe-catalog']));

/** A team's static host, on a loopback port. */
function teamHost() {
  const host = { origin: '', asked: [] as string[], missing: [] as string[], changed: '', cors: true };
  const server = http.createServer(({ url = '' }, reply) => {
    const name = url.replace(FOLDER, '');
    host.asked.push(name);
    if (!Object.hasOwn(next['mfe-catalog'].description.files, name)) {
      host.missing.push(url);
      return reply.writeHead(404).end();
    }
    if (host.cors) reply.setHeader('access-control-allow-origin', '*');
    reply.setHeader('content-type', name.endsWith('.css') ? 'text/css' : 'text/javascript');
    const content = fs.readFileSync(path.join(next['mfe-catalog'].dist, name), 'utf8');
    return reply.end(name === host.changed ? `${content};sessionStorage.tampered=true` : content);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => void Object.assign(host, { changed: '', cors: true }));
  afterAll(() => void server.close().closeAllConnections());
  return host;
}

const allowed = teamHost();
const stranger = teamHost();
const suite = releaseSuite(() => ({ env: { HAAT_BUNDLE_ORIGINS: allowed.origin } }));
let team: Awaited<ReturnType<typeof suite.desk.team>>;

beforeAll(async () => {
  team = await suite.desk.team('mfe-catalog');
});

const publishFrom = ({ origin }: { origin: string }) =>
  team('publish', next['mfe-catalog'].dist, '--base-url', origin + FOLDER, '--promote');

test('a host that is off the allow-list is refused, and never asked', async () => {
  expect(await publishFrom(stranger)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`${stranger.origin}.*HAAT_BUNDLE_ORIGINS`),
  });
  expect(stranger.asked).toEqual([]);
});

test('a host that would not let browsers check its files is refused', async () => {
  allowed.cors = false;
  expect(await publishFrom(allowed)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Access-Control-Allow-Origin'),
  });
});

test('a release works from another origin and sub-path, with no rebuild and no 404', async () => {
  const product = await suite.api.makeProduct();
  expect(await publishFrom(allowed)).toMatchObject({ code: 0 });
  const page = await suite.newPage();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));

  await page.goto(PAGE_OF['mfe-catalog']);
  await page.getByText('New in mfe-catalog').waitFor();
  await page.getByRole('link', { name: product.title }).first().click();
  await seeHeading(page, product.title);
  expect(requested).toContainEqual(expect.stringMatching(`^${allowed.origin}${FOLDER}product.*css$`));
  expect(requested.filter((url) => url.includes('/bundles/mfe-catalog/'))).toEqual([]);
  expect(allowed.missing).toEqual([]);
});

test.each(['entry', 'listing-listing-page'])(
  'when the host changes its %s script, browsers do not run it and the gate refuses it',
  async (stem) => {
    await publishFrom(allowed);
    const files = Object.keys(next['mfe-catalog'].description.files);
    allowed.changed = files.find((name) => name.startsWith(stem) && name.endsWith('.js')) ?? '';
    const page = await suite.newPage();
    await page.goto(PAGE_OF['mfe-catalog'], { waitUntil: 'commit' });
    // The tab falls back to the earlier release.
    await page.locator('#root:not([data-first-paint])').getByRole('heading', { name: 'Fashion' }).waitFor();
    expect(await page.getByText('New in mfe-catalog').count()).toBe(0);
    expect(await page.evaluate('sessionStorage.tampered')).toBeUndefined();

    const id = (await suite.desk.liveIds())['mfe-catalog'];
    await suite.desk.rollBack('mfe-catalog');
    expect((await suite.desk.attempt('/mfe-catalog/promote', { id })).msg).toContain(
      `${allowed.origin}${FOLDER}${allowed.changed} of mfe-catalog ${id} does not match its hash`,
    );
  },
);

test('a link cannot make the page load code from elsewhere', async () => {
  const page = await suite.newPage();
  const entry = stranger.origin + FOLDER + next['mfe-catalog'].description.entry;
  await page.goto(`${PAGE_OF['mfe-catalog']}?${new URLSearchParams({ 'mfe-catalog': entry, entry })}`);
  await seePageOf(page, 'mfe-catalog');
  await expect(page.addScriptTag({ url: entry })).rejects.toThrow();
  expect(stranger.asked).toEqual([]);
});
