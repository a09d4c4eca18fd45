import { loadScript, type Tracker } from './tracker';

const EVENTS = {
  viewed: 'ViewContent',
  added: 'AddToCart',
  'began-checkout': 'InitiateCheckout',
  ordered: 'Purchase',
};

export function metaTracker(id: string): Tracker {
  // Meta's script works through the queue, and then takes commands by the `callMethod` that it adds.
  const queue: unknown[][] = [];
  const fbq: ((...command: unknown[]) => void) & { callMethod?: (...command: unknown[]) => void } = (
    ...command
  ) => {
    if (fbq.callMethod) fbq.callMethod(...command);
    else queue.push(command);
  };
  Object.assign(fbq, {
    queue,
    push: fbq,
    loaded: true,
    version: '2.0',
    disablePushState: true,
    allowDuplicatePageViews: true,
  });
  Object.assign(window, { fbq, _fbq: fbq });
  // Otherwise it would also report the buttons and forms of every page.
  fbq('set', 'autoConfig', false, id);
  fbq('init', id);
  loadScript('https://connect.facebook.net/en_US/fbevents.js');
  return {
    setAllowed: (allowed) => fbq('consent', allowed ? 'grant' : 'revoke'),
    page: () => fbq('track', 'PageView'),
    step({ action, value, items, orderId }) {
      const contents = items.map((item) => ({ id: item.id, quantity: item.quantity }));
      fbq(
        'track',
        EVENTS[action],
        { currency: 'INR', value, content_type: 'product', contents },
        { eventID: orderId },
      );
    },
  };
}
