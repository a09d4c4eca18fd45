import { storePicture } from '../core/media/pictures';
import { integrityOf } from '../web/releases/gate/files-match-their-hashes';
import { fileKey } from '../web/releases/release';
import { copiesOf } from '../web/releases/release-files';
import { openTestShop, type TestShop } from './test-shop';

async function storeRelease({ db, runtime }: TestShop, id: string, name: string) {
  const content = Buffer.from(`console.log('${name}');`);
  const integrity = integrityOf(content);
  for (const copy of await copiesOf(name, async (asked) => (asked === name ? content : null))) {
    await runtime.files.write(fileKey('shell', copy.name), copy.content);
  }
  await db.insertInto('releases').values({ id, bundle: 'shell', description: '{}', created_at: 1 }).execute();
  await db.insertInto('release_files').values({ release_id: id, bundle: 'shell', name, integrity }).execute();
}

export type TradingShop = Awaited<ReturnType<typeof openTradingShop>>;

/** A shop with a picture, an order of 3 kettles out of 10, a cancelled order, and an old, a live and a canary release. */
export async function openTradingShop() {
  const t = await openTestShop();
  const imageUrl = await storePicture(t.runtime.files, Buffer.from('a picture'));
  const product = await t.makeProduct({ imageUrl, title: 'केतली "Kettle"', price: 100.1 });
  const buyer = await t.makePerson();
  const buy = async (count: number): Promise<string> =>
    (await t.call(buyer, 'POST', '/api/orders/place', { products: [{ product: product._id, count }] })).data
      ._id;
  const orderId = await buy(3);
  const cancelledId = await buy(2);
  await t.call(buyer, 'POST', `/api/orders/${cancelledId}/cancel`, {});
  for (const id of ['old', 'live', 'canary']) await storeRelease(t, id, `${id}.js`);
  await t.db
    .insertInto('bundles')
    .values({ name: 'shell', live_id: 'live', canary_id: 'canary', canary_percent: 5, promoted: 1 })
    .execute();
  return { ...t, product, buyer, buy, orderId, cancelledId, pictureKey: imageUrl.slice(1) };
}
