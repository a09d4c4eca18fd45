import { handle } from '@haat/shared-contracts/host/channels';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { ProductGrid } from '../cards/product-grid';
import { ProductView } from '../product/product-view';
import { KURTA, SAREE } from '../testing/sample-catalog';
// Compiled ahead, so that waiting for the picker does not include it.
import './variant-picker';

const added: unknown[] = [];
handle('cart:add', (line) => added.push(line));
beforeEach(() => {
  added.length = 0;
  serve({ [`GET /api/products/${KURTA._id}`]: { data: KURTA } });
});

const pick = (name: string) => fireEvent.click(screen.getByRole('radio', { name }));
const add = () => fireEvent.click(screen.getByRole('button', { name: 'Add To Cart' }));
const page = () => document.body;

test('asks for the missing choice, then adds that variant alone', async () => {
  renderPage(<ProductView product={KURTA} />);
  pick('Red');
  add();
  const sizes = within(screen.getByRole('radiogroup', { name: 'Size' }));
  expect(sizes.getByRole('alert')).toHaveTextContent('Please choose one');
  expect(sizes.getAllByRole('radio')[0]).toHaveFocus();

  pick('M');
  add();
  await waitFor(() =>
    expect(added).toMatchObject([{ variantId: 'red-m', variantName: 'Red / M', stock: 3 }]),
  );
});

test('shows the price, MRP, tax and stock of the choice', () => {
  renderPage(<ProductView product={KURTA} />);
  expect(page()).toHaveTextContent('From ₹1,000.00');
  pick('M');
  expect(page()).not.toHaveTextContent('From');
  expect(page()).toHaveTextContent(/MRP ₹2,000.00 47% off₹1,050.00 in all.*Only 3 left/);
  pick('L');
  expect(page()).toHaveTextContent(/₹1,200.00MRP ₹1,500.00 20% offInclusive of all taxes.*In stock/);
});

test('tells a sold-out combination from one that is not made, and lets the shopper go on from either', () => {
  renderPage(<ProductView product={KURTA} />);
  pick('Red');
  pick('S, sold out');
  expect(screen.getByRole('button', { name: 'Sold Out' })).toBeDisabled();
  pick('L, not available');
  expect(screen.getByRole('button', { name: 'Not Available' })).toBeDisabled();
  pick('Blue');
  expect(screen.getByRole('button', { name: 'Add To Cart' })).toBeEnabled();
});

test('shows the declarations, and the size chart as a table', () => {
  renderPage(<ProductView product={KURTA} />);
  expect(screen.getByText('Country of Origin').nextSibling).toHaveTextContent('India');
  expect(screen.getByRole('columnheader', { name: 'Chest' })).toBeInTheDocument();
  expect(screen.getByRole('rowheader', { name: 'M' }).nextSibling).toHaveTextContent('40');
});

test('a card names the lowest price that can be bought, and adds through a picker', async () => {
  renderPage(<ProductGrid products={[KURTA]} savedIds={undefined} onWish={() => {}} />);
  expect(screen.getByRole('listitem')).toHaveTextContent('From ₹1,000.00 + taxMRP ₹2,000.00 47% off');
  add();
  const picker = await screen.findByRole('dialog', { name: 'Cotton Kurta' });
  pick('Blue');
  pick('L');
  fireEvent.click(within(picker).getByRole('button', { name: 'Add To Cart' }));
  await waitFor(() => expect(added).toMatchObject([{ variantId: 'blue-l', price: 1200, taxIncluded: true }]));
  await waitFor(() => expect(screen.queryByRole('dialog')).not.toBeInTheDocument());
});

test.each([
  [{}, true],
  [{ taxIncluded: true }, false],
  [{ taxRate: 0 }, false],
])("a card with no MRP and %j says '+ tax': %s", (fields, says) => {
  const product = { ...SAREE, variants: SAREE.variants.map((variant) => ({ ...variant, ...fields })) };
  renderPage(<ProductGrid products={[product]} savedIds={undefined} onWish={() => {}} />);
  expect(screen.getByRole('listitem').textContent?.includes('+ tax')).toBe(says);
});
