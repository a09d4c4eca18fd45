import { publish } from '@haat/shared-contracts/host/channels';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import { CartLink } from './cart-link';

test.each([
  [0, ''],
  [99, '99'],
  [100, '99+'],
])('%d lines show as "%s"', (lineCount, badge) => {
  publish('cart:changed', { lineCount });
  renderPage(<CartLink />);
  expect(screen.getByRole('link', { name: `Cart, ${lineCount} items` }).textContent).toBe(badge);
});
