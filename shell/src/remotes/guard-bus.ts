import { setBusGuard, type BusUse } from '@haat/shared-contracts/host/bus-guard';
import { copyOf } from '@haat/shared-contracts/host/channels';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import type { PayloadShape } from '@haat/shared-contracts/releases/release-file';

/** What JSON makes of those of yup's types that it lacks. */
const AS_JSON: Record<string, string> = { date: 'string', tuple: 'array' };

/** The path of the first part that does not fit. */
function misfit(value: unknown, shape: PayloadShape, path: string): string | undefined {
  const { type, optional, nullable, oneOf, items, fields = {} } = shape;
  if (value === undefined) return optional ? undefined : path;
  if (value === null) return nullable ? undefined : path;
  const actual = Array.isArray(value) ? 'array' : typeof value;
  if ((type !== 'mixed' && actual !== (AS_JSON[type] ?? type)) || oneOf?.includes(value) === false)
    return path;
  const parts = items
    ? (value as unknown[]).map((item) => misfit(item, items, `${path}[]`))
    : Object.entries(fields).map(([name, field]) =>
        misfit((value as Record<string, unknown>)[name], field, `${path}.${name}`),
      );
  return parts.find(Boolean);
}

function check(events: PageData['events'], { bundle, role, name, payload }: BusUse): void {
  const all = Object.entries(events);
  if (!all.some(([each, declared]) => (bundle ?? each) === each && declared[role][name]))
    throw new Error(`The bus ignores ${name}, which is not under "${role}" in src/description.ts.`);
  if (role === 'subscribes' || role === 'handles') return;
  const copy = copyOf(payload);
  for (const [listener, declared] of all) {
    const shape = declared[role === 'sends' ? 'handles' : 'subscribes'][name];
    const path = shape && misfit(copy, shape, 'payload');
    if (path)
      throw new Error(`The bus dropped ${name}, since ${path} does not fit the schema of ${listener}.`);
  }
}

/** The gate compares what bundles declare. This holds their running code to it, and stops neither side. */
export function guardBus(
  events: PageData['events'],
  onRefused: (error: unknown, bundle?: string) => void,
): void {
  setBusGuard((use) => {
    try {
      check(events, use);
      return true;
    } catch (error) {
      console.error(error);
      onRefused(error, use.bundle);
      return false;
    }
  });
}
