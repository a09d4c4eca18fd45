import { requestOutbound } from '../../platform/http/outbound';
import { allProducts, importingShop, importLines } from '../../testing/importing';
import { ownServers } from '../../testing/own-server';
import { editProduct, plainPicture } from '../../testing/shopping';
import { copyNextPicture } from './copy-worker';

jest.mock('../../platform/http/outbound', () => ({
  ...jest.requireActual('../../platform/http/outbound'),
  requestOutbound: jest.fn(),
}));

const t = importingShop();
const startServer = ownServers();
const SITE = 'https://old-shop.example';

/** Stands in for one public site. Any other address meets the real guard. */
function serveSite(answer) {
  const real = jest.requireActual('../../platform/http/outbound').requestOutbound;
  jest
    .mocked(requestOutbound)
    .mockImplementation(async (reach, config) =>
      config.url.startsWith(SITE)
        ? { status: 200, headers: {}, ...(await answer(config.url.slice(SITE.length))) }
        : real(reach, config),
    );
}

const picture = async () => ({ data: await plainPicture().jpeg().toBuffer() });
const redirect = (location) => ({ status: 302, headers: { location } });

async function copyAll() {
  await t.call(t.owner, 'POST', '/api/manage/picture-copies');
  while (await copyNextPicture(t.runtime, new AbortController().signal));
  return (await t.call(t.owner, 'GET', '/api/manage/picture-copies')).data;
}

test('links are copied only when asked, keep their places, and do not come back with the same file', async () => {
  serveSite((path) => ({ '/a.jpg': redirect('/b.jpg'), '/gone.jpg': { status: 404 } })[path] ?? picture());
  const file = [
    'SKU,Title,Colour,Price,Pictures,Variant picture',
    `K-1,Kurta,Red,5,${SITE}/a.jpg ${SITE}/gone.jpg,${SITE}/a.jpg`,
  ];
  await importLines(t, file);
  expect(await copyNextPicture(t.runtime, new AbortController().signal)).toBe(false);

  expect(await copyAll()).toMatchObject({
    linked: 1,
    waiting: 0,
    failures: [{ title: 'Kurta', reason: 'The site answered 404' }],
  });
  const [{ images, variants }] = await allProducts(t);
  expect(images).toEqual([expect.stringMatching(/^\/media\//), `${SITE}/gone.jpg`]);
  expect(variants[0].imageUrl).toBe(images[0]);
  expect((await importLines(t, file)).unchanged.count).toBe(1);

  serveSite(picture);
  expect(await copyAll()).toEqual({ linked: 0, waiting: 0, failures: [] });
});

test('this machine is never asked, by address, by name or by a redirect', async () => {
  const own = await startServer((response) => response.end());
  serveSite(() => redirect(`${own.url}/c.jpg`));
  await t.makeProduct({
    images: [`${own.url}/a.jpg`, `${own.url.replace('127.0.0.1', 'localhost')}/b.jpg`, `${SITE}/c.jpg`],
  });
  expect((await copyAll()).failures.map(({ reason }) => reason)).toEqual(
    Array(3).fill('That address is not allowed'),
  );
  expect(own.received).toEqual([]);
});

test('a page in place of a picture is refused, and an edit made during the download stands', async () => {
  const product = await t.makeProduct({ imageUrl: `${SITE}/a.jpg` });
  serveSite(() => ({ data: Buffer.from('<html>') }));
  expect((await copyAll()).failures[0].reason).toMatch(/must be a JPEG/);
  serveSite(() => editProduct(t, product, { imageUrl: `${SITE}/new.jpg` }).then(picture));
  await copyAll();
  expect((await allProducts(t))[0].images).toEqual([`${SITE}/new.jpg`]);
});
