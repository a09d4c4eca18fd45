import { loadScript, type Tracker } from './tracker';

const EVENTS = {
  viewed: 'view_item',
  added: 'add_to_cart',
  'began-checkout': 'begin_checkout',
  ordered: 'purchase',
};

export function googleTracker(id: string): Tracker {
  const dataLayer: unknown[] = [];
  const gtag: (...command: unknown[]) => void = function () {
    // eslint-disable-next-line prefer-rest-params -- Google's script takes a command only as an `arguments` object.
    dataLayer.push(arguments);
  };
  Object.assign(window, { dataLayer });
  gtag('js', new Date());
  gtag('config', id);
  loadScript(`https://www.googletagmanager.com/gtag/js?id=${id}`);
  return {
    setAllowed: (allowed) => void Object.assign(window, { [`ga-disable-${id}`]: !allowed }),
    // Google's script follows the browser's history by itself.
    page: () => undefined,
    step: ({ action, value, items, orderId }) =>
      gtag('event', EVENTS[action], {
        currency: 'INR',
        value,
        transaction_id: orderId,
        items: items.map(({ id: item_id, name: item_name, price, quantity }) => ({
          item_id,
          item_name,
          price,
          quantity,
        })),
      }),
  };
}
