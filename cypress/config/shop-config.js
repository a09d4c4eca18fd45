const fs = require('node:fs/promises');
const path = require('node:path');
const bundleWithEsbuild = require('@bahmutov/cypress-esbuild-preprocessor');
const { mailTo } = require('./mail-folder');

function noShop() {
  throw new Error('Set CYPRESS_BASE_URL to a shop, or CYPRESS_PREVIEW to a preview link.');
}

/**
 * Cypress's configuration for a Haat shop. Without `CYPRESS_BASE_URL` or `CYPRESS_PREVIEW`, `startShop` is given
 * Cypress's `on`, and resolves to the `baseUrl` and `env` of a shop for this run.
 */
exports.shopConfig = (startShop = noShop) => ({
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
  reporter: 'cypress-multi-reporters',
  reporterOptions: {
    reporterEnabled: 'spec, mocha-junit-reporter',
    mochaJunitReporterReporterOptions: { mochaFile: 'cypress/results/junit-[hash].xml' },
  },
  e2e: {
    experimentalRunAllSpecs: true,
    async setupNodeEvents(on, config) {
      // Cypress's own bundler reads no TypeScript in a package, and takes seconds for each spec.
      on('file:preprocessor', bundleWithEsbuild());
      on('before:run', () =>
        fs.rm(path.join(config.projectRoot, 'cypress/results'), { recursive: true, force: true }),
      );
      // A preview link names its shop, so it is the only setting needed.
      const given = config.env.PREVIEW ? new URL(config.env.PREVIEW).origin : config.baseUrl;
      const shop = given ? { baseUrl: given } : await startShop(on);
      const env = { ...config.env, ...shop.env, AXE_PATH: require.resolve('axe-core/axe.min.js') };
      on('task', {
        async mailTo({ email, subject }) {
          if (!env.MAIL_DIR) throw new Error("Set CYPRESS_MAIL_DIR to the shop's mail folder.");
          const mail = await mailTo(env.MAIL_DIR, email, subject);
          return { subject: mail.subject, text: mail.text };
        },
      });
      return { ...config, baseUrl: shop.baseUrl, env };
    },
  },
});
