import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { fixtureReleases, type FixtureRelease } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import { releaseDesk, uploadOf, type ReleaseDesk } from '../testing/release-desk';
import { ROOT, startShop, type RunningShop } from '../testing/shop-process';

const builds = fixtureReleases({
  first: tinyRemote('mfe-offers'),
  second: tinyRemote('mfe-offers', { says: 'Second' }),
  third: tinyRemote('mfe-offers', { says: 'Third' }),
  points: tinyRemote('mfe-points'),
});

let shop: RunningShop;
let desk: ReleaseDesk;

async function open(options?: Parameters<typeof startShop>[0]) {
  shop = await startShop(options);
  desk = await releaseDesk(shop);
}
afterEach(() => shop.stop());

const liveOffers = async () => (await desk.liveIds())['mfe-offers'];
const refusedWith = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });
const storedFiles = () =>
  fs.readdirSync(shop.dataDir, { recursive: true, encoding: 'utf8' }).filter((file) => !/sqlite/.test(file));

describe('haat release', () => {
  beforeEach(() => open());

  test('a token serves only its own bundle, can be limited to publishing, and can be revoked', async () => {
    const { stdout: token, stderr } = await desk.operator('token', 'mfe-offers', '--label', 'Offers CI');
    expect([token, stderr]).toEqual([expect.stringMatching(/^haat_\w+$/), '']);
    const team = (...args: string[]) => desk.withToken(token, ...args);
    expect(await team('publish', builds.points.dist)).toMatchObject(
      refusedWith('serves mfe-offers, not mfe-points'),
    );
    expect(await team('rollback', 'shell')).toMatchObject(refusedWith('serves mfe-offers, not shell'));

    const publisher = await desk.team('mfe-offers', '--publish-only');
    expect(await publisher('publish', builds.first.dist, '--promote')).toMatchObject({
      ...refusedWith('cannot change what is live'),
      stdout: builds.first.id,
    });
    expect(await liveOffers()).toBeUndefined();

    expect(await team('promote', 'mfe-offers', builds.first.id)).toMatchObject({ code: 0 });
    expect(JSON.parse((await team('list', '--json')).stdout)).toMatchObject([
      {
        name: 'mfe-offers',
        liveId: builds.first.id,
        history: [{ actor: expect.stringContaining('Offers CI') }],
      },
    ]);

    expect(await desk.operator('revoke', token)).toMatchObject({ code: 0 });
    expect(await team('list')).toMatchObject(refusedWith('unknown or revoked'));
    const { stdout: tokens } = await desk.operator('tokens');
    expect(tokens).toMatch(/revoked.*Offers CI/);
    expect(tokens).not.toContain(token);
  });

  test('a job that is repeated changes nothing', async () => {
    await desk.release(builds.first);
    const team = await desk.team('mfe-offers');
    const jobs = [
      ['check', builds.third.dist],
      ['publish', builds.second.dist, '--canary', '10%', '--expect', builds.first.id],
      ['publish', builds.second.dist, '--promote', '--expect', builds.first.id],
      ['rollback', 'mfe-offers', '--expect', builds.second.id],
    ];
    for (const job of jobs) {
      const { code, stdout } = await team(...job);
      const state = [await desk.bundles(), storedFiles()];
      expect([code, await team(...job)]).toMatchObject([0, { code: 0, stdout }]);
      expect([await desk.bundles(), storedFiles()]).toEqual(state);
    }
    const { history, releases } = await desk.overview('mfe-offers');
    expect(history.map(({ action }) => action)).toEqual(['rollback', 'promote', 'canary', 'promote']);
    expect(releases.map(({ id }) => id)).toEqual([builds.second.id, builds.first.id]);
    expect((await team('list')).stdout).toMatch(new RegExp(`mfe-offers +${builds.first.id} +live`));
  });

  test('--expect refuses once another release is live, and an empty or idle option is never ignored', async () => {
    await desk.release(builds.first);
    await desk.release(builds.second);
    const team = await desk.team('mfe-offers');
    const publish = (...options: string[]) => team('publish', builds.third.dist, ...options);
    const moved = refusedWith(`is ${builds.second.id}, not ${builds.first.id}, so nothing was changed`);
    expect(await publish('--promote', '--expect', builds.first.id)).toMatchObject(moved);
    expect(await team('rollback', 'mfe-offers', '--expect', builds.first.id)).toMatchObject(moved);
    expect(await publish('--expect', builds.second.id)).toMatchObject(refusedWith('add --promote'));
    expect(await publish('--promote', '--expect', '')).toMatchObject(
      refusedWith('expect must be a release id'),
    );
    expect(await publish('--promote', '--canary', '')).toMatchObject(refusedWith('from 1 to 100'));
    expect(await publish('--promote', '--base-url', '')).toMatchObject(refusedWith('baseUrl must be'));
    expect(await liveOffers()).toBe(builds.second.id);
  });

  test('prune removes what is long unused, and keeps the live release and its rollback', async () => {
    for (const build of [builds.first, builds.second, builds.third]) await desk.release(build);
    const team = await desk.team('mfe-offers');
    const entries = () =>
      Promise.all(
        [builds.first, builds.second, builds.third].map(
          async ({ description }) =>
            (await fetch(`${shop.url}/bundles/mfe-offers/${description.entry}`)).status,
        ),
      );
    expect((await team('prune', 'mfe-offers')).stderr).toContain('removed: 0');
    expect(await entries()).toEqual([200, 200, 200]);
    expect((await team('prune', 'mfe-offers', '--days', '0')).stderr).toContain('removed: 1');
    expect(await entries()).toEqual([404, 200, 200]);
    await desk.rollBack('mfe-offers');
    expect(await liveOffers()).toBe(builds.second.id);
  });

  test('a cut-off, oversized, malformed or path-leaving upload leaves nothing behind', async () => {
    const { stdout: token } = await desk.operator('token', 'mfe-offers');
    const before = [await desk.bundles(), storedFiles()];
    const upload = uploadOf(builds.first);
    const whole = JSON.stringify(upload);
    async function send(body: string, declaredBytes = body.length): Promise<string> {
      const socket = net.connect(Number(new URL(shop.url).port), '127.0.0.1');
      const head = [
        'POST /api/releases/mfe-offers/publish HTTP/1.1',
        'host: 127.0.0.1',
        'connection: close',
        `authorization: Bearer ${token}`,
        'content-type: application/json',
        `content-length: ${declaredBytes}`,
      ];
      let reply = '';
      socket.on('data', (chunk) => (reply += chunk.toString()));
      socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
      if (body && body.length < declaredBytes) socket.end();
      await once(socket, 'close');
      return reply;
    }
    const half = whole.slice(0, whole.length / 2);
    expect(await send(half, whole.length)).not.toContain(' 200 ');
    expect(await send(half)).toMatch(/ 400 .*not valid JSON/s);
    expect(await send('', 2 ** 30)).toMatch(/ 413 .*too large/s);
    expect(await send(JSON.stringify({ ...upload, release: '{}' }))).toMatch(/ 400 .*malformed/s);
    const leaving = { ...upload, files: { ...upload.files, '../../outside.js': 'AA==' } };
    expect(await send(JSON.stringify(leaving))).toMatch(/ 400 .*not a plain file name/s);
    expect([await desk.bundles(), storedFiles()]).toEqual(before);
    expect(await send(whole)).toContain(' 200 ');
  });
});

describe('an installation that is restarted or upgraded', () => {
  // Only Haat's own bundles are built in, so these have the names of two of them.
  const own = fixtureReleases({
    first: tinyRemote('mfe-account', { path: '/offers' }),
    second: tinyRemote('mfe-account', { path: '/offers', says: 'Second' }),
    third: tinyRemote('mfe-account', { path: '/offers', says: 'Third' }),
    offersAtPoints: tinyRemote('mfe-account', { path: '/points' }),
    points: tinyRemote('mfe-admin', { path: '/points' }),
    pointsAtOffers: tinyRemote('mfe-admin', { path: '/offers' }),
  });
  /** In the checkout, so that its server finds its packages. */
  const home = path.join(ROOT, `.cache/installation-${process.pid}`);

  function install(...builtIn: FixtureRelease[]) {
    for (const { name, dist } of builtIn) {
      fs.rmSync(path.join(home, name), { recursive: true, force: true });
      fs.cpSync(dist, path.join(home, name, 'dist'), { recursive: true });
    }
  }
  async function upgradeTo(...builtIn: FixtureRelease[]) {
    install(...builtIn);
    await shop.restart();
    const live = await desk.liveIds();
    return [live['mfe-account'], live['mfe-admin']];
  }

  beforeEach(() => {
    for (const folder of ['server/bin', 'server/dist', 'shell/dist'])
      fs.cpSync(path.join(ROOT, folder), path.join(home, folder), { recursive: true });
    install(own.first, own.points);
    return open({ haat: path.join(home, 'server/bin/haat.js') });
  });
  afterEach(() => fs.rmSync(home, { recursive: true }));

  test('never undoes a promotion, a canary or a rollback', async () => {
    await desk.release(own.second);
    await desk.release(own.third, 10);
    const before = await desk.bundles();
    await shop.restart();
    expect(await desk.bundles()).toEqual(before);
    expect(await upgradeTo(own.third)).toEqual([own.second.id, own.points.id]);

    await desk.release(own.third);
    await desk.rollBack('mfe-account');
    expect(await upgradeTo(own.third)).toEqual([own.second.id, own.points.id]);
  });

  test('moves the bundles that nobody promoted through the gate, all or none', async () => {
    // The second of these clashes with the first, so even the harmless one waits.
    expect(await upgradeTo(own.second, own.pointsAtOffers)).toEqual([own.first.id, own.points.id]);
    // These swap their paths, which neither could do alone.
    expect(await upgradeTo(own.offersAtPoints, own.pointsAtOffers)).toEqual([
      own.offersAtPoints.id,
      own.pointsAtOffers.id,
    ]);
  });

  test('ends a canary whose release has become the built-in one', async () => {
    await desk.release(own.second, 10);
    await upgradeTo(own.second);
    expect(await desk.overview('mfe-account')).toMatchObject({ liveId: own.second.id, canary: null });
  });
});
