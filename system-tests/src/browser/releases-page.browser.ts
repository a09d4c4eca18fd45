import { PATHS } from '@haat/shared-contracts/paths';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { fixtureReleases } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import { releaseSuite, seeHeading } from '../testing/remote-pages';

const offers = fixtureReleases({
  first: tinyRemote('mfe-offers', { says: 'Old offers' }),
  second: tinyRemote('mfe-offers', { says: 'New offers' }),
  clashing: tinyRemote('mfe-offers', { path: PATHS.cart }),
});
const suite = releaseSuite();

beforeAll(async () => {
  await suite.desk.release(offers.first);
  await suite.desk.publish(offers.second);
  await suite.desk.publish(offers.clashing);
});

async function openReleases() {
  const page = await suite.loggedIn();
  await page.goto(PATHS.releases);
  const section = page.getByRole('region', { name: 'mfe-offers' });
  const confirm = async (button: string, answer: string) => {
    await section.getByRole('button', { name: button }).click();
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const row = (id: string) => section.getByRole('row', { name: id });
  return { page, section, confirm, row };
}

async function faultsOnScreen(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const faults = [];
  for (const width of [360, 390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const check = `axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] })`;
    const { violations } = await page.evaluate<axe.AxeResults>(check);
    faults.push(...violations.map(({ id, nodes }) => `${id} at ${width}: ${nodes[0]?.html}`));
    if ((await page.evaluate<number>('document.documentElement.scrollWidth')) > width)
      faults.push(`wider than ${width}`);
  }
  return faults;
}

const liveId = async () => (await suite.desk.liveIds())['mfe-offers'];

test('a super admin sees size and failures, promotes, rolls back, and is named in the history', async () => {
  const reports = (kind: string) => ({ reports: [{ releaseId: offers.first.id, kind }] });
  for (const kind of ['use', 'use', 'use', 'use', 'load-failure'])
    await suite.desk.act('/reports', reports(kind));
  const { section, confirm, row } = await openReleases();
  expect(await row(offers.first.id).innerText()).toMatch(/Live.*\d KB.*25\.0% \(1 load, 0 render\)/s);

  await confirm(`Promote ${offers.second.id}`, 'Promote');
  await row(offers.second.id).getByText('Live').waitFor();
  expect(await liveId()).toBe(offers.second.id);

  await confirm('Roll Back', 'Roll Back');
  await row(offers.first.id).getByText('Live').waitFor();
  expect(await liveId()).toBe(offers.first.id);

  await section.getByText('History').click();
  expect(await section.getByRole('listitem').first().innerText()).toContain(
    `Shop Owner rolled ${offers.second.id} back to ${offers.first.id}`,
  );
});

test("the gate's refusal stays on the page, and a preview link opens the release", async () => {
  const { page, section, confirm } = await openReleases();
  await confirm(`Promote ${offers.clashing.id}`, 'Promote');
  expect(await section.getByRole('alert').innerText()).toMatch(/mfe-cart-checkout.*clashes.*another path/s);
  expect(await liveId()).toBe(offers.first.id);

  await section.getByLabel(`Preview ${offers.second.id}`).check();
  await page.getByRole('button', { name: 'Make Link' }).click();
  const link = await page.getByLabel('Link to share').inputValue();
  expect(await faultsOnScreen(page)).toEqual([]);

  const tester = await suite.newPage();
  await tester.goto(link);
  expect(await faultsOnScreen(tester)).toEqual([]);
  await tester.getByRole('button', { name: 'Open the preview' }).click();
  await seeHeading(tester, 'Fashion');
  await tester.goto('/offers');
  await seeHeading(tester, 'New offers');
  expect(await faultsOnScreen(tester)).toEqual([]);
});
