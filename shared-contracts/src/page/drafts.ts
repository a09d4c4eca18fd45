/** What a person has typed and not yet saved. It is in session storage, so it ends with the tab. */

const PREFIX = 'haat:draft:';

export function readDraft<Draft>(name: string): Draft | null {
  return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null') as Draft | null;
}

export function saveDraft(name: string, draft: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
  } catch {
    // The storage is full. The form must go on working, and an older draft must not come back.
    dropDraft(name);
  }
}

export function dropDraft(name: string): void {
  sessionStorage.removeItem(PREFIX + name);
}

export function forgetDrafts(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
