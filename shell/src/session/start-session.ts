import { sessionStore, writeToken } from '@haat/shared-contracts/host/session-store';
import { forgetDrafts } from '@haat/shared-contracts/page/drafts';
import { PREVIEW_STORAGE_KEY } from '@haat/shared-contracts/page/page-data';
import { bus } from '../bus';
import { announce, anotherTabMayBeLoggedIn, listenToTabs, type TabMessage } from './other-tabs';
import { currentToken, clearSession, refreshUser } from './session-changes';
import { watchReplies } from './watch-replies';

const TAB_REPLY_TIMEOUT_MS = 1_000;

function onTabMessage(message: TabMessage): void {
  const token = currentToken();
  if (message.type === 'who-is-in') {
    if (token) announce({ type: 'logged-in', token });
  } else if (message.type === 'logged-out') {
    if (message.token === token) clearSession();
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
  if (!anotherTabMayBeLoggedIn()) return clearSession();
  setTimeout(() => {
    if (!currentToken()) clearSession();
  }, TAB_REPLY_TIMEOUT_MS);
}

/** Loads the current user, and keeps the session up to date while the page is open. */
export function startSession(previewId?: string): void {
  const refresh = (): void => void refreshUser();
  dropLoginFromElsewhere(previewId);
  watchReplies();
  listenToTabs(previewId, onTabMessage);
  bus.handle('session:refresh', refresh);
  window.addEventListener('online', refresh);
  window.addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) refresh();
  });
  if (currentToken()) refresh();
  else askOtherTabs();
}
