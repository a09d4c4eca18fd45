import type { KeyboardEvent } from 'react';

const TABBABLE = 'a[href], button:enabled, input:enabled, select:enabled, textarea:enabled';

/** Wraps Tab round a dialog. React Bootstrap only pulls the focus back from the page, not from the browser's own bar. */
export function keepTabInside(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Tab') return;
  const dialog = event.currentTarget;
  const stops = Array.from(dialog.querySelectorAll<HTMLElement>(TABBABLE)).filter(
    (stop) => stop.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  const leaving = event.target === stops[stops.length - 1] || (event.shiftKey && event.target === dialog);
  if (!leaving) return;
  event.preventDefault();
  stops[0]?.focus();
}
