require('tsx/cjs');
const { shopConfig } = require('@haat/cypress/config');
const { startShop } = require('./system-tests/src/testing/shop-process.ts');

/** Unless it is aimed at another, a run gets an empty shop of its own. */
module.exports = shopConfig(async (on) => {
  const shop = await startShop({ env: { HAAT_STAGING: 'on' } });
  on('task', {
    restartShop: () => shop.restart().then(() => null),
    // Until the next restart, which brings the run's own shop back.
    openEmptyShop: () => shop.restart(`${shop.dataDir}/empty-${Date.now()}`).then(() => null),
  });
  on('after:run', () => shop.stop());
  const { email, password } = shop.superAdmin;
  return {
    baseUrl: shop.url,
    env: { ADMIN_EMAIL: email, ADMIN_PASSWORD: password, OWN_SHOP: true, MAIL_DIR: `${shop.dataDir}/mail` },
  };
});
