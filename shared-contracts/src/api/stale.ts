/** A write can say which values its screen showed, so that it is refused if any of them has changed. */

/** The values that the screen showed, shaped as the API sent them. */
export type BasedOn = object;

export interface StaleChange {
  /** A path, such as `details.origin`. */
  field: string;
  was: unknown;
  now: unknown;
}

/** The `data` of the 409 that refuses a stale write. */
export interface StaleRefusal {
  reason: 'stale';
  changes: StaleChange[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changesAt(field: string, was: unknown, now: unknown): StaleChange[] {
  if (isRecord(was) && isRecord(now)) {
    const current = new Map(Object.entries(now));
    return Object.entries(was).flatMap(([key, value]) =>
      changesAt(field ? `${field}.${key}` : key, value, current.get(key)),
    );
  }
  const same =
    Array.isArray(was) && Array.isArray(now)
      ? was.length === now.length && was.every((item, at) => changesAt(field, item, now[at]).length === 0)
      : (was ?? null) === (now ?? null);
  return same ? [] : [{ field, was: was ?? null, now: now ?? null }];
}

/** Compares only the keys that `basedOn` has, at any depth. A list that differs counts as one change. */
export function staleChanges(
  basedOn: BasedOn | undefined,
  current: object | null | undefined,
): StaleChange[] {
  return changesAt('', basedOn ?? {}, current ?? {});
}

/** `shippingAddress.pinCode` gives 'Pin code'. */
export function fieldLabel(field: string): string {
  const name = field.replace(/\.(name|_id)$/, '').replace(/^.*\.|Obj$/g, '');
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
