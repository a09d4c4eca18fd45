import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { browserSuite } from '../testing/browser-suite';
import { takenOver } from '../testing/chromium';

const suite = browserSuite();
const TITLE = '</script><b>x</b> साड़ी';
const PHONE = { viewport: { width: 390, height: 844 } };

let plainPath: string;
let sizedPath: string;

beforeAll(async () => {
  const variants = ['S', 'M'].map((Size) => ({ options: { Size }, price: 1000, mrp: 1500, quantity: 3 }));
  sizedPath = `/products/view/fashion/${(await suite.api.makeProduct({ title: 'Kurta', variants }))._id}`;
  plainPath = `/products/view/fashion/${(await suite.api.makeProduct({ title: TITLE, price: 499.9 }))._id}`;
});

/** Opens the page with the shell's script held back. Resolves to the function that lets it through. */
async function openEarly(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/bundles/shell/entry*', async (route) => {
    await released;
    await route.continue();
  });
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('[data-first-paint] h1').waitFor();
  return () => (release(), takenOver(page));
}

test('with JavaScript off, a shopper reads the listing and follows it to a product', async () => {
  const page = await suite.newPage({ ...PHONE, javaScriptEnabled: false });
  await page.goto('/products/fashion');
  await page.getByRole('link', { name: TITLE }).click();
  expect(await page.locator('h1').innerText()).toBe(TITLE);
  expect(await page.locator('main').innerText()).toContain('₹499.90');
  expect(await page.locator('.haat-over').isVisible()).toBe(false);
});

test.each(['listing', 'product'])(
  'React takes over the %s with the same picture, and fetches none of it again',
  async (kind) => {
    const page = await suite.newPage(PHONE);
    const [requested, complaints]: string[][] = [[], []];
    page.on('request', (request) => requested.push(new URL(request.url()).pathname));
    page.on('console', (message) => complaints.push(message.text()));
    const letIn = await openEarly(page, kind === 'listing' ? '/products/fashion' : sizedPath);
    await page.waitForFunction(() => [...document.images].every((image) => image.complete));
    const layout = () =>
      page
        .locator('main :is(h1, img, button)')
        .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
    const before = await layout();
    await letIn();
    expect((await layout()).slice(0, before.length)).toEqual(before);
    await page.waitForLoadState('networkidle');
    expect(
      requested.filter((path) => /^\/api\/(products|categories)/.test(path) && !path.endsWith('/related')),
    ).toEqual([]);
    const files = requested.filter((path) => path.startsWith('/bundles/'));
    expect(files).toEqual([...new Set(files)]);
    expect(complaints).toEqual([]);
  },
);

test("a product's picture is asked for by the page's head, and only once", async () => {
  const page = await suite.newPage(PHONE);
  await page.goto(plainPath);
  await takenOver(page);
  const shown = await page.getByAltText(TITLE).evaluate((image: HTMLImageElement) => image.currentSrc);
  const askedBy = await page.evaluate(
    (url) =>
      (performance.getEntriesByName(url) as PerformanceResourceTiming[]).map((each) => each.initiatorType),
    shown,
  );
  expect(askedBy).toEqual(['link']);
});

test('a size chosen and Add To Cart pressed twice before the scripts arrive put that size in the cart, once', async () => {
  const page = await suite.newPage(PHONE);
  const letIn = await openEarly(page, sizedPath);
  await page.locator('label', { hasText: /^M$/ }).click();
  await page.getByRole('button', { name: 'Add To Cart' }).dblclick();
  await page.getByRole('link', { name: /^Cart/ }).click();
  await letIn();
  await page.getByRole('button', { name: 'Remove Kurta (M)' }).waitFor();
  expect(await page.getByRole('link', { name: /^Cart/ }).getAttribute('aria-label')).toBe('Cart, 1 item');
  expect(await page.getByText('Item Already Exists').count()).toBe(0);
});

test("a press before the scripts arrive shows on the cart's badge at once, and is then counted", async () => {
  const page = await suite.newPage(PHONE);
  const letIn = await openEarly(page, plainPath);
  const cart = page.getByRole('link', { name: /^Cart/ });
  const onItsWay = () => cart.evaluate((link) => getComputedStyle(link, '::after').content);
  expect(await onItsWay()).toBe('none');
  await page.getByRole('button', { name: 'Add To Cart' }).dblclick();
  expect(await onItsWay()).toBe('"+1"');
  await letIn();
  await page.getByRole('link', { name: 'Cart, 1 item' }).waitFor();
  expect(await onItsWay()).toBe('none');
});

test('what was typed early is searched for, and keeps the focus', async () => {
  const page = await suite.newPage(PHONE);
  const letIn = await openEarly(page, '/products/fashion');
  await page.getByPlaceholder('Search Fashion Products').fill('kur');
  await letIn();
  await page.keyboard.type('ta');
  await page.getByText('Showing 1 result with kurta').waitFor();
});

test('a product describes itself to search engines and link previews, as text', async () => {
  const page = await suite.newPage({ javaScriptEnabled: false });
  await page.goto(plainPath.replace('fashion', 'Other'));
  const content = (name: string) => page.locator(`meta[property="${name}"]`).getAttribute('content');
  expect([await page.title(), await content('og:title')]).toEqual([`${TITLE} | Haat`, TITLE]);
  expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(
    suite.shop.url + encodeURI('/products/script-b-x-b-साड़ी'),
  );
  expect(
    JSON.parse((await page.locator('script[type="application/ld+json"]').textContent()) ?? ''),
  ).toMatchObject({
    '@type': 'Product',
    name: TITLE,
    offers: [{ price: '524.90', priceCurrency: 'INR', availability: 'https://schema.org/InStock' }],
  });
  const picture = await page.request.get((await content('og:image')) ?? '');
  expect(await sharp(await picture.body()).metadata()).toMatchObject({ format: 'jpeg' });
});

test.each([
  '/products/toys',
  `/products/view/fashion/${'0'.repeat(24)}`,
  '/products/view/fashion/7',
  '/pages/terms',
  '/nowhere',
])('%s has the status 404, and the page says so', async (path) => {
  const page = await suite.newPage();
  expect((await page.goto(path))?.status()).toBe(404);
  await takenOver(page);
  await page.getByRole('heading', { name: 'PAGE NOT FOUND!' }).waitFor();
});

test("reaching for a link loads its page's code and data", async () => {
  const page = await suite.newPage();
  await page.goto('/products/electronics');
  await takenOver(page);
  await Promise.all([
    page.waitForRequest(/cart-cart-page.*\.js/),
    page.getByRole('link', { name: /^Cart/ }).hover(),
  ]);
  await Promise.all([
    page.waitForRequest(/api\/products\/categories/),
    page.getByRole('link', { name: 'Fashion' }).hover(),
  ]);
});
