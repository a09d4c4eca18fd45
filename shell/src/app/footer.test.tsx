import { DEFAULT_PUBLIC_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import { Brand } from '../header/brand';
import { Footer } from './footer';

test('a new shop is called Haat, and its footer has no links', () => {
  renderPage(
    <>
      <Brand />
      <Footer />
    </>,
  );
  expect(screen.getAllByText('Haat')).toHaveLength(1);
  expect(screen.queryByRole('link')).toBeNull();
});

test('the footer names the shop, and links only the pages that are set', () => {
  const store = { ...DEFAULT_PUBLIC_SETTINGS, name: 'Mela', hasContact: true, pages: ['terms'] };
  renderPage(<Footer />, { shop: { store } });
  expect(screen.getByText('Mela')).toBeVisible();
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/pages/contact',
    '/pages/terms',
  ]);
});
