import type { ReleaseEvents } from '../releases/release-file';

export interface BusUse {
  /** Undefined for a remote whose build does not name it. */
  bundle: string | undefined;
  role: keyof ReleaseEvents;
  name: string;
  payload?: unknown;
}

let guard: (use: BusUse) => boolean = () => true;

/** The shell decides what the bus may carry. */
export function setBusGuard(given: typeof guard): void {
  guard = given;
}

export function isAllowed(use: BusUse): boolean {
  return guard(use);
}
