import { aLine, anOrder } from '@haat/shared-ui/testing/sample-order';
import { whatsAppLink } from './whatsapp-link';

const withAddress = (fields: object) => {
  const order = anOrder(7, { products: [aLine(1, { title: 'H&M #1 साड़ी' })] });
  return { ...order, shippingAddress: { ...order.shippingAddress, country: 'India', ...fields } };
};

test("opens a chat with the order's number, and the whole message is one value", () => {
  const url = new URL(whatsAppLink(withAddress({ mobile: '0 98765-43210' }), 'Mela') ?? '');
  expect(url.origin + url.pathname).toBe('https://wa.me/919876543210');
  expect(url.searchParams.get('text')).toMatch(
    /this is Mela, about your order H77777:\n.*H&M #1 साड़ी[^]*confirm it\.$/,
  );
});

test('there is no link for a number outside India', () => {
  expect(whatsAppLink(withAddress({ mobile: '9876543210', country: 'Nepal' }), 'Mela')).toBeUndefined();
});
