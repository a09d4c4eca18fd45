import type { SendMailOptions } from 'nodemailer';
import type { Db, Row } from '../../platform/database/tables';
import { hooks } from '../../platform/events/wiring';
import { asHtml, asText, type Letter } from '../../platform/letters/letter';
import type { Runtime } from '../../platform/runtime/runtime';
import { writeClaimCodeLetter } from '../messages/send-code';
import { paletteOf } from '../settings/palette';
import { readSection } from '../settings/settings';
import type { QueuedMail } from './outbox';

export interface WrittenMail {
  message: SendMailOptions;
  /** Cancels the mail's reset link, if the mail could not be sent. */
  withdraw?(): Promise<unknown>;
}

function isForMerchant({ kind }: QueuedMail): boolean {
  return kind === 'merchant-day' || kind === 'merchant-order';
}

async function letterFor(
  db: Db,
  mail: QueuedMail,
  user: Row<'users'>,
  publicUrl: string,
): Promise<{ letter: Letter; guest?: { name: string; address: string } } & Omit<WrittenMail, 'message'>> {
  if (mail.kind === 'password-changed' || mail.kind === 'password-reset') {
    return hooks().passwordLetter(db, mail, user, publicUrl);
  }
  if (isForMerchant(mail)) return { letter: await hooks().merchantLetter(db, mail, publicUrl) };
  if (mail.kind === 'claim-code') return writeClaimCodeLetter(db, user, publicUrl);
  return hooks().orderLetter(db, mail, publicUrl);
}

/** Undefined once the user has been deleted, and for a guest who gave no e-mail. Links start with `publicUrl`, which no request can choose. */
export async function writeMail(
  runtime: Runtime,
  mail: QueuedMail,
  publicUrl: string,
): Promise<WrittenMail | undefined> {
  const { db } = runtime;
  const user = await db.selectFrom('users').selectAll().where('id', '=', mail.user_id).executeTakeFirst();
  if (!user?.email && !user?.guest_mobile) return undefined;
  // They may have lost the role while the mail waited.
  if (isForMerchant(mail) && !user.is_super_admin) return undefined;
  const { letter, guest, ...rest } = await letterFor(db, mail, user, publicUrl);
  const to = guest ?? { name: user.username, address: user.email ?? '' };
  if (!to.address) return undefined;
  return { ...rest, message: await messageOf(runtime, letter, { id: mail.id, to, publicUrl }) };
}

export async function messageOf(
  { db, settings }: Runtime,
  letter: Letter,
  { id, to, publicUrl }: { id: string; to: { name: string; address: string }; publicUrl: string },
): Promise<SendMailOptions> {
  const { name: shopName } = await readSection(db, 'identity');
  const care = await readSection(db, 'care');
  const contacts = [care.email, care.phone].filter(Boolean).join(' or ');
  const palette = paletteOf((await readSection(db, 'look')).brandColor);
  const head = {
    colours: { brand: palette[500], onBrand: palette.text, onWhite: palette[700] },
    shopName,
    greeting: `Hello ${to.name},`,
    care: contacts && `Questions? Reach us at ${contacts}.`,
  };
  const { hostname } = new URL(publicUrl);
  const domain = /^[\w.-]+\.[a-z][\w-]*$/i.test(hostname) ? hostname : 'haat.invalid';
  return {
    // The same on every try, so a mail client can detect a duplicate.
    messageId: `<${id}@${domain}>`,
    from: { name: shopName, address: settings.mailFrom ?? `no-reply@${domain}` },
    to,
    ...(care.email && { replyTo: { name: shopName, address: care.email } }),
    subject: letter.subject,
    headers: { 'Auto-Submitted': 'auto-generated' },
    text: asText(letter, head),
    html: asHtml(letter, head),
  };
}
