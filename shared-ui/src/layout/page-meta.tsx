import type { PageMeta } from '@haat/shared-contracts/page/first-paint';
import { createContext, useContext } from 'react';

/** Provided only while a page is rendered on the server. */
export const PageMetaContext = createContext<((meta: PageMeta) => void) | null>(null);

/** Adds to what the first HTML says about the page. In a browser it does nothing. */
export function usePageMeta(meta: PageMeta): void {
  useContext(PageMetaContext)?.(meta);
}
