/** Steps of a person who has no pointer. */

import type { Locator, Page } from 'playwright-core';

const MAX_TABS = 60;

/** Presses the key until the target has the focus, which must then be visible. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab'): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < MAX_TABS; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      const { outlineStyle, boxShadow } = await target.evaluate((element) => {
        const style = getComputedStyle(element);
        return { outlineStyle: style.outlineStyle, boxShadow: style.boxShadow };
      });
      return expect(outlineStyle !== 'none' || boxShadow !== 'none').toBe(true);
    }
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

export async function activate(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

/** `values` are by label, in the order of the form. */
export async function typeAndSubmit(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    await tabTo(page.getByLabel(label, { exact: true }));
    await page.keyboard.type(value);
  }
  await page.keyboard.press('Enter');
}

export async function expectTabToStayInside(dialog: Locator): Promise<void> {
  await dialog.waitFor();
  for (const key of [...Array<string>(8).fill('Tab'), ...Array<string>(8).fill('Shift+Tab')]) {
    await dialog.page().keyboard.press(key);
    expect(await dialog.evaluate((element) => element.contains(document.activeElement))).toBe(true);
  }
}

/** Waits for the page itself to put the focus there. */
export function seeFocusOn(target: Locator): Promise<void> {
  return target.and(target.page().locator(':focus')).waitFor();
}
