/** Importing this file connects each domain event to its listeners, and each hook to its owner. */

import { mrpListeners } from '../catalog/tax/mrp-rule';
import { prepareTaxChange } from '../catalog/tax/tax-switch';
import { searchListeners } from '../catalog/search/listeners';
import { webhookListeners } from '../core/integrations/webhook-listeners';
import { writePasswordLetter } from '../core/users/password-letters';
import { wire } from '../platform/events/wiring';
import { buyerNoteListeners } from '../sales/buyers/notes';
import { settleDocuments } from '../sales/invoices/settle-documents';
import { writeMerchantLetter } from '../sales/merchant-mail/merchant-letters';
import { merchantMailListeners } from '../sales/merchant-mail/queue-merchant-mail';
import { forgetBuyer } from '../sales/orders/fulfilment/buyer-records';
import { forgetContacts } from '../sales/orders/guests/guest-orders';
import { orderMailListeners, writeOrderLetter } from '../sales/orders/mail/order-mail';
import { orderMessageListeners, writeOrderMessage } from '../sales/orders/mail/order-messages';
import { returnListeners } from '../sales/returns/listeners';
import { forgetReviews } from '../sales/reviews/write-review';
import { livePagePaths } from '../web/releases/live-releases';

wire({
  listeners: [
    mrpListeners,
    returnListeners,
    searchListeners,
    orderMailListeners,
    merchantMailListeners,
    buyerNoteListeners,
    orderMessageListeners,
    webhookListeners,
    { 'user.deleted': (trx, { userId }) => forgetBuyer(trx, userId) },
    { 'user.deleted': (trx, { userId }) => forgetContacts(trx, userId) },
    { 'user.deleted': (trx, { userId }) => forgetReviews(trx, userId) },
  ],
  hooks: {
    livePagePaths,
    merchantLetter: writeMerchantLetter,
    orderLetter: writeOrderLetter,
    orderMessage: writeOrderMessage,
    passwordLetter: writePasswordLetter,
    prepareTaxChange,
    settleDocuments,
  },
});
