import fs from 'node:fs';
import path from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import type { Credentials } from './shop-process';

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
    );
  const found = process.env.CHROMIUM_PATH ?? onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

/** One person's browser. Reduced motion turns the splash and the slides off. */
export async function openBrowser(
  browser: Browser,
  url: string,
  options?: BrowserContextOptions,
): Promise<BrowserContext> {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(20_000);
  return context;
}

export async function logInByForm(page: Page, { email, password }: Credentials): Promise<void> {
  await page.goto('/users/login');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
  await page.getByRole('button', { name: 'Account menu' }).waitFor();
}

export async function logOutByMenu(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await page.getByText('Logout is Success!').waitFor();
}

/** Waits until React has replaced the server's markup. */
export function takenOver(page: Page): Promise<void> {
  return page.locator('#root:not([data-first-paint]) header').waitFor();
}
