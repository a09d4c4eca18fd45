require('tsx/cjs');
const { defineConfig } = require('cypress');
const { mailTo } = require('./system-tests/src/cypress/mail-folder.ts');
const { startShop } = require('./system-tests/src/testing/shop-process.ts');

/** Without `CYPRESS_BASE_URL` or `CYPRESS_PREVIEW`, the run gets an empty shop of its own. */
async function setupNodeEvents(on, config) {
  let mailFolder = config.env.MAIL_DIR;
  on('task', {
    async mailTo({ email, subject }) {
      if (!mailFolder) throw new Error("Set CYPRESS_MAIL_DIR to the shop's mail folder.");
      const mail = await mailTo(mailFolder, email, subject);
      return { subject: mail.subject, text: mail.text };
    },
  });
  // A preview link names its shop, so it is the only setting needed.
  if (config.env.PREVIEW) return { ...config, baseUrl: new URL(config.env.PREVIEW).origin };
  if (config.baseUrl) return config;
  const shop = await startShop();
  mailFolder = `${shop.dataDir}/mail`;
  on('task', { restartShop: () => shop.restart().then(() => null) });
  on('after:run', () => shop.stop());
  const { email, password } = shop.superAdmin;
  return {
    ...config,
    baseUrl: shop.url,
    env: { ...config.env, ADMIN_EMAIL: email, ADMIN_PASSWORD: password, OWN_SHOP: true },
  };
}

module.exports = defineConfig({
  // Cypress would otherwise rewrite scripts, which then fail their hashes.
  modifyObstructiveCode: false,
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 15_000,
  requestTimeout: 15_000,
  // The default scrolls a target to the top, under the sticky header.
  scrollBehavior: 'center',
  keystrokeDelay: 0,
  fixturesFolder: false,
  e2e: { setupNodeEvents, experimentalRunAllSpecs: true },
});
