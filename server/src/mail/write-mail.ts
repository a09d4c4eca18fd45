import type { SendMailOptions } from 'nodemailer';
import { getOrder } from '../orders/orders';
import type { Shop } from '../shop/shop';
import { readSection } from '../store/store-settings';
import { asHtml, asText, type Letter } from './letter';
import { orderLetter } from './order-letters';
import type { QueuedMail } from './outbox';
import { resetLetter } from './password-reset';

export interface WrittenMail {
  message: SendMailOptions;
  /** Undoes what writing it did, if it could not be sent. */
  withdraw?(): Promise<unknown>;
}

/** Undefined once the user has been deleted. Links start with `publicUrl`, which no request can choose. */
export async function writeMail(
  { db, settings }: Shop,
  mail: QueuedMail,
  publicUrl: string,
): Promise<WrittenMail | undefined> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', mail.user_id).executeTakeFirst();
  if (!user?.email) return undefined;
  const { name: shopName } = await readSection(db, 'identity');
  const care = await readSection(db, 'care');
  const { letter, ...rest }: { letter: Letter } & Omit<WrittenMail, 'message'> =
    mail.kind === 'password-reset'
      ? await resetLetter(db, user, publicUrl)
      : {
          letter: orderLetter(
            mail.kind,
            await getOrder(db, mail.order_id ?? '', { _id: user.id, isSuperAdmin: false }),
            publicUrl,
          ),
        };
  const contacts = [care.email, care.phone].filter(Boolean).join(' or ');
  const head = {
    shopName,
    greeting: `Hello ${user.username},`,
    care: contacts && `Questions? Reach us at ${contacts}.`,
  };
  const { hostname } = new URL(publicUrl);
  const domain = /^[\w.-]+\.[a-z][\w-]*$/i.test(hostname) ? hostname : 'haat.invalid';
  return {
    ...rest,
    message: {
      // The same on every try, so a reader can tell a repeat.
      messageId: `<${mail.id}@${domain}>`,
      from: { name: shopName, address: settings.mailFrom ?? `no-reply@${domain}` },
      to: { name: user.username, address: user.email },
      ...(care.email && { replyTo: { name: shopName, address: care.email } }),
      subject: letter.subject,
      headers: { 'Auto-Submitted': 'auto-generated' },
      text: asText(letter, head),
      html: asHtml(letter, head),
    },
  };
}
