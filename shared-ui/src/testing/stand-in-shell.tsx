import { handle } from '@haat/shared-contracts/host/channels';
import { createQueryClient } from '@haat/shared-contracts/host/query-client';
import { sessionStore, writeToken } from '@haat/shared-contracts/host/session-store';
import { forgetDrafts } from '@haat/shared-contracts/page/drafts';
import { PAGE_DATA_ID, type ShopInfo } from '@haat/shared-contracts/page/page-data';
import { DEFAULT_PUBLIC_SETTINGS } from '@haat/shared-contracts/settings/settings';
import type { User } from '@haat/shared-contracts/users/user';
import { QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter, Route, Routes, useLocation } from 'react-router-dom';

/** The toasts that the code under test has asked for. */
export const notices: unknown[] = [];
handle('notice:show', (notice) => notices.push(notice));
afterEach(() => {
  notices.length = 0;
  forgetDrafts();
});

export function aUser(fields: Partial<User> = {}): User {
  const now = '2026-01-01T00:00:00.000Z';
  const person = { _id: 'a'.repeat(24), username: 'Test Shopper', email: 'shopper@example.in', imageUrl: '' };
  return { ...person, isAdmin: false, isSuperAdmin: false, createdAt: now, updatedAt: now, ...fields };
}

export function setUser(user: User | null): void {
  const token = user && `token-of-${user._id}`;
  writeToken(token);
  sessionStore.next(
    user && token ? { status: 'authenticated', user, token } : { status: 'visitor', user: null },
  );
}

export function setShop(shop: Partial<ShopInfo> = {}): void {
  const script = Object.assign(document.createElement('script'), {
    id: PAGE_DATA_ID,
    type: 'application/json',
  });
  script.textContent = JSON.stringify({
    shop: { demo: false, cloudinary: null, store: DEFAULT_PUBLIC_SETTINGS, ...shop },
    remotes: [],
  });
  document.head.replaceChildren(script);
}

function Elsewhere() {
  return <p>Went to {useLocation().pathname}</p>;
}

interface Setting {
  user?: User | null;
  route?: string;
  url?: string;
  shop?: Partial<ShopInfo>;
}

/** Renders a page as the shell would. After a navigation away, the screen reads `Went to PATH`. */
export function renderPage(
  page: ReactNode,
  { user = null, route = '/here', url = route, shop }: Setting = {},
) {
  setUser(user);
  setShop(shop);
  return render(
    <QueryClientProvider client={createQueryClient()}>
      <MemoryRouter initialEntries={[url]}>
        <Routes>
          <Route path={route} element={page} />
          <Route path="*" element={<Elsewhere />} />
        </Routes>
      </MemoryRouter>
    </QueryClientProvider>,
  );
}
