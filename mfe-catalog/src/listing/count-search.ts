/** Tells the shop of a search, for the merchant's report, once the shopper has finished typing it. */

import { callApi } from '@haat/shared-contracts/browser/http';
import { readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { countSearch } from '@haat/shared-contracts/search/calls';

const SETTLED_AFTER_MS = 3_000;
/** Stored like a draft, so that it ends with the tab or at a logout. */
const COUNTED = 'counted-searches';
const MAX_REMEMBERED = 50;

/** Back, a reload or a change of filters shows a search again, and does not count it again. */
function countOnce(q: string): void {
  const counted = readDraft<string[]>(COUNTED) ?? [];
  if (counted.includes(q)) return;
  saveDraft(COUNTED, [q, ...counted].slice(0, MAX_REMEMBERED));
  callApi(countSearch, { body: { q } }).catch(() => undefined);
}

function isSearchBox(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'search';
}

/** A search has settled when the shopper leaves the box, uses the results, or pauses. `signal` says it was replaced. */
export function countWhenSettled(query: string, signal: AbortSignal): void {
  if (signal.aborted) return;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function countAfter(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => countOnce(query), delay);
  }

  function onEvent({ type, target }: Event): void {
    if (!isSearchBox(target)) {
      if (type === 'click' && (target as Element).closest('main')) countOnce(query);
    } else if (target.value.trim() !== query) {
      clearTimeout(timer);
    } else {
      // Choosing a suggestion leaves the box too. Even with no delay, its navigation aborts this first.
      countAfter(type === 'focusout' ? 0 : SETTLED_AFTER_MS);
    }
  }

  const events = ['click', 'focusout', 'input'];
  for (const type of events) document.addEventListener(type, onEvent, true);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    for (const type of events) document.removeEventListener(type, onEvent, true);
  });
  countAfter(isSearchBox(document.activeElement) ? SETTLED_AFTER_MS : 0);
}
