import {
  fieldLabel,
  isRecord,
  staleChanges,
  type BasedOn,
  type StaleChange,
  type StaleRefusal,
} from '@haat/shared-contracts/api/stale';
import { invalid, Refusal } from '../errors/refusal';

const MAX_CHANGES = 50;
const MAX_CHANGES_IN_MESSAGE = 3;
const MAX_QUOTED_LENGTH = 40;

export function readBasedOn(body: unknown): BasedOn | undefined {
  const basedOn = isRecord(body) ? (body.basedOn ?? undefined) : undefined;
  if (basedOn !== undefined && !isRecord(basedOn)) throw invalid('basedOn', 'basedOn must be an object');
  return basedOn;
}

function describe({ field, now }: StaleChange): string {
  const label = fieldLabel(field).slice(0, MAX_QUOTED_LENGTH);
  if (typeof now === 'boolean') return `${label} is now ${now ? 'on' : 'off'}`;
  const text = typeof now === 'string' || typeof now === 'number' ? String(now) : '';
  return text && text.length <= MAX_QUOTED_LENGTH ? `${label} is now ${text}` : `${label} is different`;
}

/** Refuses a write that was based on values that have changed. Call it in the write's transaction, after its lock. */
export function requireUnchanged(
  basedOn: BasedOn | undefined,
  current: object | null | undefined,
  thing: string,
): void {
  const changes = staleChanges(basedOn, current).slice(0, MAX_CHANGES);
  if (changes.length === 0) return;
  const summary = [...new Set(changes.map(describe))].slice(0, MAX_CHANGES_IN_MESSAGE).join('; ');
  const data: StaleRefusal = { reason: 'stale', changes };
  throw new Refusal(409, `The ${thing} changed in the meantime, so nothing was saved. ${summary}`, data);
}
