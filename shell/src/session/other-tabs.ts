/** The token lives in session storage, which tabs do not share, so they pass it to each other. */

export type TabMessage =
  | { type: 'who-is-in' }
  | { type: 'logged-in'; token: string }
  | { type: 'logged-out'; token: string; forgetDrafts: boolean };

const LOGGED_IN_KEY = 'haat:logged-in';

let channel: BroadcastChannel | undefined;

/** A preview's tabs have a channel of their own. */
export function listenToTabs(previewId: string | undefined, listener: (message: TabMessage) => void): void {
  if (typeof BroadcastChannel === 'undefined') return;
  // eslint-disable-next-line compat/compat -- Before Safari 15.4 there is none, and each tab logs in by itself.
  channel = new BroadcastChannel(`haat:session${previewId ?? ''}`);
  channel.onmessage = ({ data }: MessageEvent<TabMessage>) => listener(data);
}

export function announce(message: TabMessage): void {
  channel?.postMessage(message);
}

/** Records that some tab is logged in, so that a visitor's new tab need not wait for other tabs to reply. */
export function markLoggedIn(loggedIn: boolean): void {
  try {
    if (loggedIn) localStorage.setItem(LOGGED_IN_KEY, 'yes');
    else localStorage.removeItem(LOGGED_IN_KEY);
  } catch {
    // Without the hint, a new tab is a visitor until another tab replies.
  }
}

export function anotherTabMayBeLoggedIn(): boolean {
  try {
    return localStorage.getItem(LOGGED_IN_KEY) !== null;
  } catch {
    return false;
  }
}
