import type { SendMailOptions } from 'nodemailer';
import type { Db, Row } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { readSection } from '../settings/settings';
import { asHtml, asText, type Letter } from '../../platform/letters/letter';
import type { QueuedMail } from './outbox';
import { passwordChangedLetter, resetLetter } from '../users/password-letters';
import { createResetLink } from '../users/reset-links';
import { hooks } from '../../platform/events/wiring';

export interface WrittenMail {
  message: SendMailOptions;
  /** Undoes what writing it did, if it could not be sent. */
  withdraw?(): Promise<unknown>;
}

async function letterFor(
  db: Db,
  mail: QueuedMail,
  user: Row<'users'>,
  publicUrl: string,
): Promise<{ letter: Letter } & Omit<WrittenMail, 'message'>> {
  if (mail.kind === 'password-changed') return { letter: passwordChangedLetter(mail.created_at, publicUrl) };
  if (mail.kind === 'password-reset') {
    // Made as the mail goes, so its hour is not spent in the outbox.
    const { link, withdraw } = await createResetLink(db, user, publicUrl);
    return { letter: resetLetter(link.url), withdraw };
  }
  const about = { kind: mail.kind, orderId: mail.order_id ?? '', userId: user.id };
  return { letter: await hooks().orderLetter(db, about, publicUrl) };
}

/** Undefined once the user has been deleted. Links start with `publicUrl`, which no request can choose. */
export async function writeMail(
  { db, settings }: Runtime,
  mail: QueuedMail,
  publicUrl: string,
): Promise<WrittenMail | undefined> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', mail.user_id).executeTakeFirst();
  if (!user?.email) return undefined;
  const { name: shopName } = await readSection(db, 'identity');
  const care = await readSection(db, 'care');
  const { letter, ...rest } = await letterFor(db, mail, user, publicUrl);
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
