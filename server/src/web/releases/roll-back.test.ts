import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const shop = testShop();
const { post, publish, release, overview } = releaseCalls(shop);
let bundle: string;

beforeEach(() => {
  bundle = newBundleName();
});

const releaseNext = (canary?: number) => release(madeUpBuild(bundle), canary);
const rollBack = () => post(`${bundle}/rollback`);

test('a rollback goes one step back, however often it is sent', async () => {
  const [, second] = [await releaseNext(), await releaseNext(), await releaseNext()];
  await Promise.all([rollBack(), rollBack(), rollBack()]);
  expect((await rollBack()).msg).toContain('already rolled back');
  const { liveId, history } = await overview(bundle);
  expect([liveId, history.length]).toEqual([second.id, 4]);
});

test('with a canary running, it withdraws the canary and leaves the live release', async () => {
  const [, live] = [await releaseNext(), await releaseNext(), await releaseNext(10)];
  await rollBack();
  await rollBack();
  expect(await overview(bundle)).toMatchObject({ liveId: live.id, canary: null });
});

test('a canary that was promoted rolls back to what was live before it', async () => {
  const [live, canary] = [await releaseNext(), await releaseNext(10)];
  await release(canary);
  await rollBack();
  expect(await overview(bundle)).toMatchObject({ liveId: live.id, canary: null });
});

test("a remote's first release can be taken out, and the shell's cannot", async () => {
  expect(await rollBack()).toMatchObject({ status: 404 });
  await releaseNext();
  await rollBack();
  expect(await overview(bundle)).toMatchObject({ liveId: null });
  await release(madeUpBuild('shell'));
  expect(await post('shell/rollback')).toMatchObject({ status: 409, msg: 'shell has no earlier release.' });
});

test('of two promotions that expect the same live release, one is refused', async () => {
  const live = await releaseNext();
  const rivals = [madeUpBuild(bundle), madeUpBuild(bundle)];
  await Promise.all(rivals.map(publish));
  const replies = await Promise.all(
    rivals.map(({ id }) => post(`${bundle}/promote`, { id, expect: live.id })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('of two bundles that claim one route at the same moment, one is refused', async () => {
  const fields = {
    routes: [{ path: '/sale', access: 'user' as const, module: './page' }],
    modules: { './page': [] },
  };
  const rivals = [madeUpBuild(bundle, fields), madeUpBuild(newBundleName(), fields)];
  await Promise.all(rivals.map(publish));
  const replies = await Promise.all(rivals.map(({ name, id }) => post(`${name}/promote`, { id })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('prune keeps what is live, a canary, the way back, what a tab still uses, and the files that they share', async () => {
  const now = Date.now();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(now - 40 * 24 * 60 * 60 * 1000);
  const releaseSharing = () => release(madeUpBuild(bundle, {}, { 'shared.js': 'shared' }));
  const [unused, inATab] = [await releaseSharing(), await releaseSharing()];
  const kept = [inATab, await releaseNext(), await releaseNext(), await releaseNext(5)];
  clock.mockRestore();
  await post('reports', { reports: [{ releaseId: inATab.id, kind: 'use' }] });

  expect((await post(`${bundle}/prune`)).data).toEqual({ removed: [unused.id] });
  const files = [...[unused, ...kept].map(({ description }) => description.entry), 'shared.js'];
  const replies = await Promise.all(files.map((file) => shop.app.inject(`/bundles/${bundle}/${file}`)));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([404, 200, 200, 200, 200, 200]);
});
