import { createTransport, type SendMailOptions } from 'nodemailer';
import { writeAtomically } from '../../platform/files/folder-store';
import type { Settings } from '../../platform/runtime/settings';
import { mailFile } from './mail-files';
import type { QueuedMail } from './outbox';
import { smtpTransport } from './smtp-transport';

/** Rejects unless the mail was sent or saved. */
type MailTransport = (message: SendMailOptions, mail: QueuedMail) => Promise<void>;

function folderTransport(settings: Settings): MailTransport {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (message, mail) => {
    const written = await transport.sendMail(message);
    await writeAtomically(mailFile(settings, mail), written.message as Buffer);
  };
}

export function transportFor(settings: Settings, stopping: AbortSignal): MailTransport {
  return settings.smtpUrl ? smtpTransport(settings.smtpUrl, stopping) : folderTransport(settings);
}

/** Whether a refused mail may be tried again. Undefined if the error is not specific to this mail. */
export function retryPolicyFor(error: unknown): 'never' | 'later' | undefined {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  const aboutThisMail = code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
  if (!aboutThisMail) return undefined;
  // 5.1.x is a bad address. Other refusals, such as of relaying, can be fixed by the operator.
  return !responseCode || /\b5\.1\.[1-3]\b/.test(String(error)) ? 'never' : 'later';
}
