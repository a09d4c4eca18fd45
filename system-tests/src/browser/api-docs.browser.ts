import { browserSuite } from '../testing/browser-suite';

const suite = browserSuite();

test('the API page makes a call, within its content security policy and with no other host', async () => {
  const page = await suite.newPage();
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(suite.shop.url) && faults.push(request.url()),
  );
  await page.goto('/api/docs');
  await page.locator('#operations-tag-categories').click();
  await page.locator('#operations-categories-getCategories button').first().click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await page.getByText('"Fashion"').waitFor();
  expect(faults).toEqual([]);
});
