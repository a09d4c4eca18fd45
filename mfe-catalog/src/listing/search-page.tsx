import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { ListingBody } from './listing-body';

/** Its search box is in the top bar. */
export default function SearchPage(): ReactNode {
  return (
    <Page title="Search" description="Across every category of the shop.">
      <ListingBody />
    </Page>
  );
}
