import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { testShop } from '../../testing/test-shop';

const t = testShop();

test('counts every one of many page loads at once, and a repeat within one only once', async () => {
  const { publish, overview } = releaseCalls(t);
  const builds = Array.from({ length: 3 }, () => madeUpBuild(newBundleName()));
  for (const build of builds) await publish(build);
  const uses = builds.map(({ id }) => ({ releaseId: id, kind: 'use' }));

  const replies = await Promise.all(
    Array.from({ length: 60 }, (_, at) =>
      t.call(null, 'POST', '/api/releases/reports', {
        reports: at % 2 ? uses.toReversed() : [...uses, ...uses],
      }),
    ),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  for (const { name } of builds) expect((await overview(name)).releases).toMatchObject([{ uses: 60 }]);
});
