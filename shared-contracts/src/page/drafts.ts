/**
 * What a person has typed and not yet saved. It is in session storage, so it ends with the tab.
 * Where the browser blocks storage there are no drafts, and nothing here throws.
 */

const PREFIX = 'haat:draft:';

function storage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

export function readDraft<Draft>(name: string): Draft | null {
  return JSON.parse(storage()?.getItem(PREFIX + name) ?? 'null') as Draft | null;
}

export function saveDraft(name: string, draft: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
  } catch {
    // The storage is full or blocked. The form must go on working, and an older draft must not come back.
    dropDraft(name);
  }
}

export function dropDraft(name: string): void {
  storage()?.removeItem(PREFIX + name);
}

export function forgetDrafts(): void {
  for (const key of Object.keys(storage() ?? {})) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
