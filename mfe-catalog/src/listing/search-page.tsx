import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { ListingBody } from './listing-body';

/** The box that drives it is the top bar's. */
export default function SearchPage(): ReactNode {
  return (
    <Page title="Search" description="Across every category of the shop.">
      <ListingBody />
    </Page>
  );
}
