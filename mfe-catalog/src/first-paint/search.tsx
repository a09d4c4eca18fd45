import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import type { ReactNode } from 'react';
import SearchPage from '../listing/search-page';

export default function RenderedSearch(): ReactNode {
  usePageMeta({ title: 'Search', noIndex: true });
  return <SearchPage />;
}
