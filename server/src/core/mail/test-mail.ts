import type { User } from '@haat/shared-contracts/users/user';
import { newId } from '../../platform/database/ids';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { describeMailError } from './describe-mail-error';
import { smtpTransport } from './smtp-transport';
import { messageOf } from './write-mail';

const TIMEOUT_MS = 15_000;

/** It skips the outbox, so that the mail server's answer reaches the person who asked. */
export async function sendTestMail(
  runtime: Runtime,
  { username, email }: User,
  publicUrl: string,
): Promise<void> {
  const { smtpUrl } = runtime.settings;
  if (!smtpUrl) throw new Refusal(400, 'No mail server is set. Ask whoever runs the server to set SMTP_URL');
  const letter = {
    subject: 'A test mail from your shop',
    heading: 'Your shop can send mail',
    paragraphs: ['Buyers get mails like this one about their orders.'],
    button: { label: 'Open the shop', url: publicUrl },
  };
  const message = await messageOf(runtime, letter, {
    id: newId(),
    to: { name: username, address: email },
    publicUrl,
  });
  await smtpTransport(
    smtpUrl,
    AbortSignal.timeout(TIMEOUT_MS),
  )(message).catch((error: unknown) => {
    throw new Refusal(409, `The mail server did not take it (${describeMailError(error)})`);
  });
}
