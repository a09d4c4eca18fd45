import { EARLY_TAPS, FIRST_PAINT_ATTRIBUTE, REPLAY_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';
import { flushSync } from 'react-dom';

const TEXT_FIELDS = `input[${REPLAY_ATTRIBUTE}]:not([type=radio],[type=checkbox])`;

function selectorOf(control: Element): string {
  return `[${REPLAY_ATTRIBUTE}="${CSS.escape(control.getAttribute(REPLAY_ATTRIBUTE) ?? '')}"]`;
}

/** React ignores a value that is set through the element's own property. */
function type(field: HTMLInputElement | null, text: string): void {
  if (!field) return;
  Reflect.set(HTMLInputElement.prototype, 'value', text, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Replaces the server's markup in one commit, and carries over what was typed, focused and pressed in it. */
export function takeOver(root: HTMLElement, render: () => void): void {
  const page = window as { [EARLY_TAPS]?: string[] };
  const taps = page[EARLY_TAPS] ?? [];
  Reflect.deleteProperty(page, EARLY_TAPS);
  const typed = [...root.querySelectorAll<HTMLInputElement>(TEXT_FIELDS)].filter(
    ({ value, defaultValue }) => value !== defaultValue,
  );
  const focused = root.querySelector(`[${REPLAY_ATTRIBUTE}]:focus`);
  const { scrollY } = window;

  flushSync(render);
  if (scrollY > 0) window.scrollTo(0, scrollY);

  if (focused) root.querySelector<HTMLElement>(selectorOf(focused))?.focus({ preventScroll: true });
  for (const field of typed) flushSync(() => type(root.querySelector(selectorOf(field)), field.value));
  for (const tap of taps) flushSync(() => root.querySelector<HTMLElement>(tap)?.click());
  root.removeAttribute(FIRST_PAINT_ATTRIBUTE);
}
