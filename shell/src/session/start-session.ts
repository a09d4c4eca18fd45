import { forgetDrafts } from '@haat/shared-contracts/page/drafts';
import { sessionStore, writeToken } from '@haat/shared-contracts/host/session-store';
import { PREVIEW_STORAGE_KEY } from '@haat/shared-contracts/page/page-data';
import { bus } from '../bus';
import { announce, anotherTabMayBeLoggedIn, listenToTabs, type TabMessage } from './other-tabs';
import { currentToken, leave, refreshUser } from './session-changes';
import { watchReplies } from './watch-replies';

const TAB_ANSWER_MS = 1_000;

function hear(message: TabMessage): void {
  const token = currentToken();
  if (message.type === 'who-is-in') {
    if (token) announce({ type: 'logged-in', token });
  } else if (message.type === 'logged-out') {
    if (message.token === token) leave();
    if (message.forgetDrafts) forgetDrafts();
  } else if (message.token !== token) {
    writeToken(message.token);
    sessionStore.next({ status: 'unknown', user: null });
    void refreshUser();
  }
}

/** A login made in the live shop never enters a preview, nor the other way round. */
function dropLoginFromElsewhere(previewId = ''): void {
  try {
    if ((sessionStorage.getItem(PREVIEW_STORAGE_KEY) ?? '') === previewId) return;
    writeToken(null);
    sessionStorage.setItem(PREVIEW_STORAGE_KEY, previewId);
  } catch {
    // Where storage is forbidden there is no login to drop.
  }
}

function askOtherTabs(): void {
  announce({ type: 'who-is-in' });
  if (!anotherTabMayBeLoggedIn()) return leave();
  setTimeout(() => {
    if (!currentToken()) leave();
  }, TAB_ANSWER_MS);
}

/** Finds out who this is, and keeps that true for the life of the page. */
export function startSession(previewId?: string): void {
  const refresh = (): void => void refreshUser();
  dropLoginFromElsewhere(previewId);
  watchReplies();
  listenToTabs(previewId, hear);
  bus.handle('session:refresh', refresh);
  window.addEventListener('online', refresh);
  window.addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) refresh();
  });
  if (currentToken()) refresh();
  else askOtherTabs();
}
