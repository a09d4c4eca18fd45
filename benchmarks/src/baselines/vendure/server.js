/**
 * Vendure's server, started in the folder where it is installed. It is JavaScript because Vendure's types are not in
 * this repository. Given `goods`, it first makes its tables and imports them.
 */

const { randomBytes } = require('node:crypto');
const { createRequire } = require('node:module');
const path = require('node:path');
const { importGoods } = require('./import-goods');

const vendure = createRequire(path.resolve('package.json'))('@vendure/core');

/** The settings of a new Vendure project in production, less the plugins that would only add to a request's work. */
function configOf(databaseUrl, isNew) {
  return {
    apiOptions: { hostname: '127.0.0.1', port: 0 },
    authOptions: {
      tokenMethod: 'bearer',
      requireVerification: false,
      superadminCredentials: { identifier: 'superadmin', password: randomBytes(16).toString('hex') },
    },
    // More connections than the load has, so that no request waits for one.
    dbConnectionOptions: { type: 'postgres', url: databaseUrl, synchronize: isNew, extra: { max: 20 } },
    // Only the addresses of pictures are asked for, never their bytes.
    assetOptions: { assetStorageStrategy: { toAbsoluteUrl: (_request, file) => `/assets/${file}` } },
    paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
    logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
    plugins: [
      vendure.DefaultJobQueuePlugin.init({}),
      vendure.DefaultSearchPlugin.init({ bufferUpdates: false, indexStockStatus: true }),
    ],
  };
}

process.once('disconnect', () => process.exit());
process.once('message', async ({ databaseUrl, goods }) => {
  const app = await vendure.bootstrap(configOf(databaseUrl, Boolean(goods)));
  if (goods) await importGoods(vendure, app, goods);
  process.send(app.getHttpServer().address().port);
});
