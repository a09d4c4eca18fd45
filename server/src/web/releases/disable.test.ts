import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const { post, release, overview } = releaseCalls(t);

test('takes out a remote with two releases and a canary, and a rollback brings it back', async () => {
  const name = newBundleName();
  await release(madeUpBuild(name));
  const live = await release(madeUpBuild(name));
  await release(madeUpBuild(name), 10);
  expect(await post(`${name}/disable`, { expect: '0'.repeat(16) })).toMatchObject({ status: 409 });
  expect((await post(`${name}/disable`)).msg).toBe(`${name} is out of the shop.`);
  expect((await post(`${name}/disable`)).msg).toBe(`${name} is already out of the shop.`);
  expect(await overview(name)).toMatchObject({ liveId: null, canary: null });

  await post(`${name}/prune`, { days: 0 });
  await post(`${name}/rollback`);
  expect(await overview(name)).toMatchObject({ liveId: live.id });
});

test('refuses the shell, and a remote whose command another sends', async () => {
  const award = { award: { type: 'object', optional: false, nullable: false } };
  const events = { publishes: {}, subscribes: {}, sends: {}, handles: {} };
  await release(
    madeUpBuild('mfe-points', {
      services: ['./service'],
      modules: { './service': [] },
      events: { ...events, handles: award },
    }),
  );
  await release(madeUpBuild('mfe-offers', { events: { ...events, sends: award } }));
  expect(await post('mfe-points/disable')).toMatchObject({
    status: 409,
    msg: expect.stringContaining('mfe-offers'),
  });
  expect(await post('shell/disable')).toMatchObject({
    status: 409,
    msg: expect.stringContaining('without its shell'),
  });
});
