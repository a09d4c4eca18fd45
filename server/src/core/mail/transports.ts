import { createTransport, type SendMailOptions } from 'nodemailer';
import { writeAtomically } from '../../platform/files/folder-store';
import type { Settings } from '../../platform/runtime/settings';
import { mailFile } from './mail-files';
import type { QueuedMail } from './outbox';
import { smtpTransport } from './smtp-transport';

/** What takes a mail away. It rejects unless the mail is safely gone. */
export type MailTransport = (message: SendMailOptions, mail: QueuedMail) => Promise<void>;

function folderTransport(settings: Settings): MailTransport {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (message, mail) => {
    const written = await transport.sendMail(message);
    await writeAtomically(mailFile(settings, mail), written.message as Buffer);
  };
}

export function carrierFor(settings: Settings, stopping: AbortSignal): MailTransport {
  return settings.smtpUrl ? smtpTransport(settings.smtpUrl, stopping) : folderTransport(settings);
}

/** How the mail server judged this one mail. Undefined where the fault would stop any mail. */
export function verdictOn(error: unknown): 'never' | 'later' | undefined {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  const aboutThisMail = code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
  if (!aboutThisMail) return undefined;
  // 5.1.x is a bad address. Other refusals, such as of relaying, are the operator's to mend.
  return !responseCode || /\b5\.1\.[1-3]\b/.test(String(error)) ? 'never' : 'later';
}
