import { cartChanged, noticeShow, sessionRefresh } from '@haat/shared-contracts/events';

/** Apart from the description, which names the pages that use the bus. */
export const BUS_EVENTS = {
  subscribes: { 'cart:changed': cartChanged },
  sends: { 'notice:show': noticeShow },
  handles: { 'notice:show': noticeShow, 'session:refresh': sessionRefresh },
};
