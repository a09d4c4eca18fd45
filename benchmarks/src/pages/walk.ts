import type { Page } from 'playwright-core';
import type { Phone } from './slow-phone';

export interface Step {
  name: string;
  /** What the shopper does. It ends with the press or the key that leads on. */
  act(page: Page): Promise<unknown>;
  /** The step is over in the first frame in which a page whose path starts so has such an element. */
  path: string;
  shows: string;
}

export interface Walk {
  /** Seconds from the first request to the end of the last step. */
  whole: number;
  /** For each step, seconds from its last press to its end. */
  waits: number[];
}

/** The step's index, or -1 for a press. */
type Note = (step: number, at: number) => void;

/** Runs in every document, and times by the wall clock, since a walk may cross several. */
function watch(steps: Pick<Step, 'path' | 'shows'>[]): void {
  const note = Reflect.get(window, 'noteStep') as Note;
  const left = new Set(steps);
  for (const type of ['click', 'keydown'])
    addEventListener(
      type,
      (event) => event.isTrusted && note(-1, performance.timeOrigin + event.timeStamp),
      true,
    );
  new MutationObserver(() => {
    for (const step of left) {
      if (!location.pathname.startsWith(step.path) || !document.querySelector(step.shows)) continue;
      left.delete(step);
      requestAnimationFrame(() => setTimeout(() => note(steps.indexOf(step), Date.now())));
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

/** Opens the home page cold, and takes the steps: each as soon as it can be, or after reading for `readingMs`. */
export async function walk({ page, slowDown }: Phone, steps: Step[], readingMs = 0): Promise<Walk> {
  let pressedAt = NaN;
  const ends: ((at: number) => void)[] = [];
  const ended = steps.map((_step, index) => new Promise<number>((resolve) => (ends[index] = resolve)));
  const note: Note = (step, at) => (step < 0 ? void (pressedAt = at) : ends[step]?.(at));
  await page.exposeFunction('noteStep', note);
  await page.addInitScript(
    watch,
    steps.map(({ path, shows }) => ({ path, shows })),
  );
  await slowDown();
  const start = Date.now();
  await page.goto('/', { waitUntil: 'commit' });
  const waits: number[] = [];
  let end = start;
  for (const [index, step] of steps.entries()) {
    await page.waitForTimeout(readingMs);
    await step.act(page);
    const never = page.waitForTimeout(20_000).then(async () => {
      throw new Error(`${step.name} never showed. ${page.url()} says:\n${await page.innerText('body')}`);
    });
    end = await Promise.race([ended[index] ?? never, never]);
    waits.push((end - pressedAt) / 1000);
  }
  return { whole: (end - start) / 1000, waits };
}
