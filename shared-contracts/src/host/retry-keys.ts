/** Gives each POST an Idempotency-Key, and the same one again while the last try at that URL is unanswered. */

import { dropDraft, readDraft, saveDraft } from '../page/drafts';

const pending = new Set<string>();

function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** The key is stored like a form's draft, so the two come back together after a reload. */
export async function withRetryKey<Result>(
  url: string,
  send: (key: string) => Promise<Result>,
  wasRefused: (error: unknown) => boolean,
): Promise<Result> {
  if (pending.has(url)) return send(randomKey());
  const name = `key:${url}`;
  const key = readDraft<string>(name) ?? randomKey();
  saveDraft(name, key);
  pending.add(url);
  try {
    const result = await send(key);
    dropDraft(name);
    return result;
  } catch (error) {
    if (wasRefused(error)) dropDraft(name);
    throw error;
  } finally {
    pending.delete(url);
  }
}
