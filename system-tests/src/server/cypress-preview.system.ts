import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fixtureReleases } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import { releaseDesk } from '../testing/release-desk';
import { ROOT, startShop } from '../testing/shop-process';

const built = fixtureReleases({ offers: tinyRemote('mfe-offers', { says: 'New offers' }) });

const SPEC = `
  it('sees the unreleased page, logged in', () => {
    cy.logInAs('admin').then(({ user }) => {
      cy.visit('/offers');
      cy.contains('h1', 'New offers');
      cy.contains('Hello, ' + user.username);
    });
  });`;

test('given a preview link and credentials, Cypress tests a release on another shop before it is live', async () => {
  const shop = await startShop({ env: { HAAT_STAGING: 'on' } });
  const spec = path.join(ROOT, '.cache/preview.cy.js');
  try {
    const desk = await releaseDesk(shop);
    await desk.publish(built.offers);
    const { stdout: link } = await (
      await desk.team('mfe-offers', '--publish-only')
    )('preview', built.offers.id);
    fs.writeFileSync(spec, SPEC);

    const { email, password } = shop.superAdmin;
    const env = {
      ...process.env,
      CYPRESS_PREVIEW: link,
      CYPRESS_ADMIN_EMAIL: email,
      CYPRESS_ADMIN_PASSWORD: password,
    };
    const args = [
      '--require',
      'tsx/cjs',
      'system-tests/src/cypress/run-cypress.ts',
      '--config',
      `specPattern=${spec}`,
    ];
    const cypress = spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'ignore'] });
    let output = '';
    cypress.stdout.on('data', (chunk) => (output += chunk));
    const [code] = await once(cypress, 'close');

    expect({ code, output }).toEqual({ code: 0, output: expect.stringContaining('1 passing') });
    expect(await desk.liveIds()).not.toHaveProperty('mfe-offers');
  } finally {
    fs.rmSync(spec, { force: true });
    await shop.stop();
  }
});
