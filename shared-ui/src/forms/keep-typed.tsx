import { isRecord } from '@haat/shared-contracts/api/stale';

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The `latest` values, except in the fields where `typed` differs from `start`. A list counts as one field. */
export function keepTyped<Values>(start: Values, typed: Values, latest: Values): Values {
  if (!isRecord(start) || !isRecord(typed) || !isRecord(latest)) return isSame(start, typed) ? latest : typed;
  const fields = Object.keys({ ...latest, ...typed });
  const merged = fields.map((field) => [field, keepTyped(start[field], typed[field], latest[field])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Values;
}
