import { newId } from '../../../platform/database/ids';
import { madeUpBuild, newBundleName, releaseCalls } from '../../../testing/test-releases';
import { testShop } from '../../../testing/test-shop';

const t = testShop();
const { post, publish, overview } = releaseCalls(t);

test('a release that throws on a real product is refused by check, canary and promotion', async () => {
  const [name, render, product] = [
    newBundleName(),
    `render.${newId()}.js`,
    await t.makeProduct({ title: 'Odd one' }),
  ];
  const source = `globalThis.render = () => {
    const { url, answers } = JSON.parse(request), call = '/api/products/' + url.split('/')[2];
    if (answers[call]?.body.includes('Odd one')) throw new TypeError('It has no price');
    result = JSON.stringify(answers[call] ? { html: '' } : { needs: [call] });
  };`;
  const routes = [{ path: '/compare/:productId', access: 'public', module: './page', firstPaint: './page' }];
  const build = madeUpBuild(name, { render, routes, modules: { './page': [] } }, { [render]: source });
  await publish(build);

  const problem = `${name} ${build.id} does not render /compare/${product._id} on the server (TypeError: It has no price).`;
  for (const [action, body] of [
    ['check', build.upload],
    ['promote', { id: build.id, canary: 5 }],
    ['promote', { id: build.id }],
  ])
    expect(await post(`${name}/${action}`, body)).toMatchObject({
      status: 409,
      data: { findings: [{ problem }] },
    });
  expect(await overview(name)).toMatchObject({ liveId: null, canary: null });

  await t.call(t.owner, 'DELETE', `/api/products/${product._id}`);
  expect((await post(`${name}/promote`, { id: build.id })).status).toBe(200);
});
