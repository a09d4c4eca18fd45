/** The `mfe-offers` example of the first release's docs/teams.md. Never edit it: what a team wrote from it must keep working. */

import { fixtureReleases } from '../testing/fixture-releases';
import { chooseFromMenu, press, releaseSuite, seeHeading } from '../testing/remote-pages';

const offers = (route: string) => ({
  'package.json': JSON.stringify({
    name: '@haat/mfe-offers',
    dependencies: { '@haat/shared-contracts': '^1.0.0', '@haat/shared-ui': '^1.0.0' },
    peerDependencies: { react: '^19.3.0', 'react-dom': '^19.3.0' },
  }),
  'src/bus.ts': `
    import { connectBus } from '@haat/shared-contracts/browser/bus';
    import type { description } from './description';
    export const bus = connectBus<typeof description>();`,
  'src/description.ts': `
    import type { BundleDescription } from '@haat/shared-contracts/bundle';
    import { noticeShow } from '@haat/shared-contracts/events';
    export const description = {
      name: 'mfe-offers',
      routes: [${route}],
      menu: [{ label: 'Offers', path: '/offers', icon: 'tags', order: 50 }],
      sends: { 'notice:show': noticeShow },
      api: '^1.1.0',
      budgetKb: 30,
    } satisfies BundleDescription;`,
  'src/offers/offers-page.tsx': `
    import { formatRupees } from '@haat/shared-contracts/money';
    import type { Intent } from '@haat/shared-contracts/page-component';
    import { Page } from '@haat/shared-ui/layout/page';
    import { bus } from '../bus';
    export default function OffersPage() {
      const claim = () => bus.send('notice:show', { kind: 'success', text: 'Claimed ' + formatRupees(50) });
      return <Page title="Offers"><button onClick={claim}>Claim</button></Page>;
    }
    OffersPage.prefetch = (_intent: Intent): void => {};`,
  'src/first-paint/offers.tsx': `
    import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
    import OffersPage from '../offers/offers-page';
    export default function PaintedOffers() {
      usePageMeta({ title: 'Offers', canonical: '/offers' });
      return <OffersPage />;
    }`,
});

const built = fixtureReleases({
  forUsers: offers(`{ path: '/offers', access: 'user', module: './offers/offers-page' }`),
  rendered: offers(
    `{ path: '/offers', access: 'public', module: './offers/offers-page', firstPaint: './first-paint/offers' }`,
  ),
});
const suite = releaseSuite();

test('the documented remote builds, is released, and runs from the menu', async () => {
  expect(built.forUsers.errors).toEqual([]);
  await suite.desk.release(built.forUsers);
  const page = await suite.loggedIn(await suite.api.makeShopper());
  await chooseFromMenu(page, 'Offers');
  await seeHeading(page, 'Offers');
  await press(page, 'Claim');
  await page.getByText('Claimed ₹50.00').waitFor();
});

test('with its first paint, it arrives rendered', async () => {
  await suite.desk.release(built.rendered);
  expect(await (await fetch(`${suite.shop.url}/offers`)).text()).toContain('>Claim</button>');
});
