/** How a lower layer reaches a higher one without importing it. `app/wire-layers.ts` supplies both tables. */

import type { Trx } from '../database/tables';
import type { DomainEvents, Listeners } from './domain-events';
import type { Hooks } from './hooks';

interface Wiring {
  listeners: Listeners[];
  hooks: Hooks;
}

let wiring: Wiring | undefined;

export function wire(given: Wiring): void {
  wiring = given;
}

function wired(): Wiring {
  if (!wiring) throw new Error('Import app/wire-layers before using the shop.');
  return wiring;
}

export function hooks(): Hooks {
  return wired().hooks;
}

/** Runs the event's listeners one after another, in the order that they are wired. */
export async function raise<Name extends keyof DomainEvents>(
  trx: Trx,
  name: Name,
  event: DomainEvents[Name],
): Promise<void> {
  for (const listeners of wired().listeners) await listeners[name]?.(trx, event);
}
