/** Whatever any call stores must come back from a backup, unless it is listed here with the reason why not. */

import path from 'node:path';
import { backedUpTables } from '../../ops/backup/format';
import { MIGRATIONS } from '../../platform/database/migrate';
import { schemaAfter } from '../../platform/database/schema';
import { runHaat } from '../../testing/run-haat';
import { fillPath, sampleRequest } from '../../testing/sample-requests';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';
import { ROUTES } from '../routes';

const t = testShop();

const NOT_RESTORED: Record<string, string> = {
  sessions: 'A restore ends every login',
  password_resets: 'The link may have been used since',
  one_time_codes: 'The code may have been used since',
  outbox: 'The mail may have been sent since',
  rate_limits: 'The counts last only a short while',
  request_keys: 'It only answers a repeated request',
  imports: 'An uploaded spreadsheet can be uploaded again',
  import_photos: 'So can its photos',
  product_changes: 'The search index is built again',
  background_jobs: 'A restored shop must not inherit the claim of the backup that holds it',
};

async function restorable() {
  return Object.entries(await everythingStored(t)).filter(([table]) => !(table in NOT_RESTORED));
}

test('every other table is in a backup', async () => {
  const schema = await schemaAfter(Object.keys(MIGRATIONS));
  const leftOut = schema.tables.filter((table) => !backedUpTables(schema).includes(table));
  expect(leftOut.map(({ name }) => name).filter((name) => !(name in NOT_RESTORED))).toEqual([]);
});

test('a backup restores every row that the calls have written', async () => {
  for (const route of ROUTES.filter(
    (each) => each.method !== 'GET' && each.path.startsWith('/api/') && !each.multipart,
  )) {
    const caller = await t.makePerson('superAdmin');
    const { params, body } = await sampleRequest(t, `${route.method} ${route.path}`, caller);
    await t.call(caller, route.method, fillPath(route.path, params), body);
  }
  const before = await restorable();
  const file = path.join(t.runtime.settings.dataDir, 'shop.tgz');
  expect(await runHaat(t.env, 'backup', file)).toMatchObject({ code: 0 });
  expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject({ code: 0 });
  expect(await restorable()).toEqual(before);
}, 180_000);
