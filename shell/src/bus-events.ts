import { cartChanged, noticeShow, sessionRefresh, shopperActed } from '@haat/shared-contracts/events';

/** Apart from the description, which names the pages that use the bus. */
export const BUS_EVENTS = {
  subscribes: { 'cart:changed': cartChanged, 'shopper:acted': shopperActed },
  sends: { 'notice:show': noticeShow },
  handles: { 'notice:show': noticeShow, 'session:refresh': sessionRefresh },
};
