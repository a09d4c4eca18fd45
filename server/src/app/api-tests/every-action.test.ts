import { ROUTES } from '../routes';
import { fillPath, sampleRequest } from '../../testing/sample-requests';
import { testShop } from '../../testing/test-shop';

const t = testShop();

/** Admin calls that may leave no entry, each with the reason. */
const EXCEPTIONS: Record<string, string> = {
  'POST /api/settings/test-mail': 'It changes nothing.',
  'POST /api/couriers/templates': 'It only reads a file.',
  'POST /api/couriers/reports/preview': 'It only previews.',
  'POST /api/couriers/reports': 'It needs a file, so the report tests check its entries.',
  'POST /api/cash/remittances/preview': 'It only previews.',
  'POST /api/cash/remittances': 'It needs a file, so the cash tests check its entry.',
  'POST /api/message-gateway/test': 'It changes nothing.',
  'POST /api/two-step/setup': 'It changes no login until a code confirms its secret.',
  'POST /api/manage/photos': 'It leaves one only when the photo joins a product.',
  'POST /api/orders/:orderId/lines/quote': 'It only previews.',
  'POST /api/imports': 'It only stores a file and previews it.',
  'POST /api/imports/:importId/check': 'It only previews.',
  'POST /api/imports/:importId/apply':
    'It starts a job, which records the import in the transaction that applies it.',
};

const ACTIONS = ROUTES.filter(
  ({ method, access }) => method !== 'GET' && (access === 'admin' || access === 'super-admin'),
).map((route) => ({ ...route, call: `${route.method} ${route.path}` }));

test.each(ACTIONS.filter(({ call }) => !(call in EXCEPTIONS)))(
  '$call leaves an entry in the audit log',
  async ({ call, method, path }) => {
    const admin = await t.makePerson('superAdmin');
    const { params, body } = await sampleRequest(t, call, admin);
    const { status, msg } = await t.call(admin, method, fillPath(path, params), body);
    expect(status < 300 ? 'succeeds' : msg).toBe('succeeds');
    const entries = await t.db
      .selectFrom('audit_log')
      .select('action')
      .where('actor_id', '=', admin._id)
      .execute();
    expect(entries).not.toEqual([]);
  },
);

test('every exception is still an admin call', () => {
  expect(ACTIONS.map(({ call }) => call)).toEqual(expect.arrayContaining(Object.keys(EXCEPTIONS)));
});
