import { readSettings } from './settings';

test('with nothing set, the shop is local, limited, trusts only a proxy on its own machine, and has no metrics', () => {
  expect(readSettings({ PORT: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    rateLimit: true,
    trustedProxies: ['loopback'],
    metrics: undefined,
  });
});

test('lists take commas and spaces, and metrics stay on loopback', () => {
  expect(
    readSettings({ HAAT_TRUSTED_PROXIES: 'loopback, 10.0.0.0/8 fd00::/8', HAAT_METRICS_PORT: '9464' }),
  ).toMatchObject({
    trustedProxies: ['loopback', '10.0.0.0/8', 'fd00::/8'],
    metrics: { port: 9464, host: '127.0.0.1' },
  });
});

test.each([
  ['PORT', '65536'],
  ['HOST', 'localhost:3000'],
  ['DATABASE_URL', 'mysql://root:secret@db/shop'],
  ['PUBLIC_URL', 'https://example.in/shop'],
  ['HAAT_ADMIN_EMAIL', 'owner'],
  ['HAAT_ADMIN_PASSWORD', 'tiny'],
  ['HAAT_RATE_LIMIT', 'false'],
  ['HAAT_LOG', 'debug'],
  ['HAAT_TRUSTED_PROXIES', 'true'],
  ['HAAT_TRUSTED_PROXIES', '0.0.0.0/0'],
  ['HAAT_TRUSTED_PROXIES', '10.0.0.0/33'],
  ['HAAT_TRUSTED_PROXIES', 'none,10.0.0.1'],
  ['HAAT_METRICS_PORT', 'yes'],
  ['HAAT_METRICS_HOST', '0.0.0.0'],
  ['HAAT_BUNDLE_ORIGINS', 'https://cdn.example.in/bundles'],
  ['CLOUDINARY_CLOUD_NAME', 'alone'],
  ['S3_URL', 'https://store.example.in/bucket'],
])('%s=%s is refused by name, and the value is not repeated', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow(value);
});

test('a store address with a login in it is refused', () => {
  const keys = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'key' };
  expect(() => readSettings({ ...keys, S3_URL: 'https://id:key@store.example.in/bucket' })).toThrow(
    'no login',
  );
});
