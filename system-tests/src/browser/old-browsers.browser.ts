import { productPath } from '@haat/shared-contracts/paths';
import { parse } from 'acorn';
import fs from 'node:fs';
import path from 'node:path';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';
import { checkOut, press, seeCartCount } from '../testing/remote-pages';
import { ROOT } from '../testing/shop-process';

const suite = browserSuite();

/** What Chrome 80 or iOS 14 lacks, by the object that holds it. */
const NEWER = {
  window: [
    'structuredClone',
    'BroadcastChannel',
    'requestIdleCallback',
    'reportError',
    'WeakRef',
    'AggregateError',
  ],
  Object: ['hasOwn', 'groupBy'],
  Promise: ['any', 'withResolvers'],
  URL: ['canParse', 'parse'],
  'Array.prototype': ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'],
  'String.prototype': ['at', 'replaceAll'],
  'Crypto.prototype': ['randomUUID'],
  'Navigator.prototype': ['locks'],
  'Element.prototype': ['getAnimations', 'replaceChildren'],
  'HTMLFormElement.prototype': ['requestSubmit'],
};

test("every bundle's script is ES2020, with no look-behind", () => {
  const bundles = fs.readdirSync(ROOT).filter((name) => /^(shell|mfe-.+)$/.test(name));
  const scripts = bundles.flatMap((bundle) =>
    fs
      .readdirSync(path.join(ROOT, bundle, 'dist'))
      .filter((file) => file.endsWith('.js') && !file.startsWith('render.'))
      .map((file) => path.join(ROOT, bundle, 'dist', file)),
  );
  expect(scripts.length).toBeGreaterThan(bundles.length);
  for (const file of scripts) {
    const code = fs.readFileSync(file, 'utf8');
    parse(code, { ecmaVersion: 2020 });
    expect([file, /\(\?<[=!]/.test(code)]).toEqual([file, false]);
  }
});

test('a shopper buys in a browser that has none of the newer functions', async () => {
  const product = await suite.api.makeProduct();
  const page = await suite.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(
    Object.entries(NEWER)
      .flatMap(([holder, names]) => names.map((name) => `delete ${holder}.${name};`))
      .join(''),
  );
  await logInByForm(page, await suite.api.makeShopper());
  await page.goto(productPath(product.categoryObj.name, product._id));
  await press(page, 'Add To Cart');
  await seeCartCount(page, 1);
  await checkOut(page);
  expect(errors).toEqual([]);
});

test('an older browser is told so', async () => {
  const page = await suite.newPage({ userAgent: 'Mozilla/5.0 (Linux; Android 7.0) Chrome/69.0.3497.100' });
  await page.goto('/products/fashion');
  expect(await page.getByText('This browser is too old').isVisible()).toBe(true);
});
