import { callAsUser } from '@haat/shared-contracts/browser/http';
import { getSession } from '@haat/shared-contracts/browser/session';
import { readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { recentSearches, rememberSearch } from '../search/recent-searches';
import { logOut } from './log-out';
import { announce, listenToTabs } from './other-tabs';
import { startSession } from './start-session';

jest.mock('./other-tabs');

let hear: Parameters<typeof listenToTabs>[1];

beforeAll(() => {
  startSession();
  hear = jest.mocked(listenToTabs).mock.calls[0][1];
});

function typeSomething() {
  setUser(aUser());
  saveDraft('address', 'Temple Street');
}

beforeEach(() => {
  serve({ 'POST /api/users/logout': {}, 'GET /api/orders/me': { status: 401 } });
  jest.mocked(announce).mockClear();
  typeSomething();
});

/** Plays what this tab has announced to a tab that has a draft of its own. */
function draftInAnotherTab() {
  typeSomething();
  for (const [message] of jest.mocked(announce).mock.calls) hear(message);
  expect(getSession().status).toBe('visitor');
  return readDraft('address');
}

test('a logout drops what was typed, in every tab', () => {
  logOut();
  expect(readDraft('address')).toBeNull();
  expect(draftInAnotherTab()).toBeNull();
});

test('a logout forgets the recent searches', () => {
  rememberSearch('kurta');
  expect(recentSearches()).toEqual(['kurta']);
  logOut();
  expect(recentSearches()).toEqual([]);
});

test('a session that ends by itself keeps what was typed, in every tab', async () => {
  await expect(callAsUser({ url: '/api/orders/me' })).rejects.toMatchObject({ status: 401 });
  expect(readDraft('address')).toBe('Temple Street');
  expect(draftInAnotherTab()).toBe('Temple Street');
});
