import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';

export interface FieldChange {
  label: string;
  /** Undefined where that side has no such field, as before something was made. */
  before?: string;
  after?: string;
}

/** For a longer list, only the added and removed items are shown. */
const MAX_WHOLE_LIST = 10;
const CAPITALS = /\b(gstin|hsn|id|mrp|pin|sku|url)\b/g;

function labelOf(field: string): string {
  const words = field
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/_/g, ' ')
    .trim()
    .toLowerCase();
  const spelt = words.replace(CAPITALS, (word) => word.toUpperCase());
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

function isNested(value: unknown): value is object {
  return (
    typeof value === 'object' &&
    value !== null &&
    (!Array.isArray(value) || value.some((item) => typeof item === 'object' && item !== null))
  );
}

/** Each plain value or list of them, under a label that is its path. */
function flatten(value: unknown, label = ''): [string, unknown][] {
  if (!isNested(value)) return [[label, value]];
  if (Array.isArray(value)) return value.flatMap((item, index) => flatten(item, `${label} ${index + 1}`));
  return Object.entries(value).flatMap(([field, inner]) =>
    flatten(inner, label ? `${label} › ${labelOf(field)}` : labelOf(field)),
  );
}

function textOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function without(list: unknown[], others: unknown[]): unknown[] {
  const known = new Set(others);
  return list.filter((item) => !known.has(item));
}

function changesIn(label: string, before: unknown, after: unknown): FieldChange[] {
  const whole = { label, before: textOf(before), after: textOf(after) };
  if ((whole.before ?? '') === (whole.after ?? '')) return [];
  if (
    !Array.isArray(before) ||
    !Array.isArray(after) ||
    Math.max(before.length, after.length) <= MAX_WHOLE_LIST
  ) {
    return [whole];
  }
  const parts = [
    { label: `${label} removed`, before: textOf(without(before, after)) },
    { label: `${label} added`, after: textOf(without(after, before)) },
  ].filter((part) => part.before ?? part.after);
  return parts.length > 0 ? parts : [whole];
}

/** What an entry changed, a field at a time and in words. */
export function changesOf(entry: Pick<AuditRecord, 'before' | 'after'>): FieldChange[] {
  const before = new Map(flatten(entry.before ?? {}));
  const after = new Map(flatten(entry.after ?? {}));
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((label) =>
    changesIn(label, before.get(label), after.get(label)),
  );
}
