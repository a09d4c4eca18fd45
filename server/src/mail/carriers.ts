import { Socket } from 'node:net';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { writeAtomically } from '../files/folder-store';
import type { Settings } from '../shop/settings';
import type { QueuedMail } from './outbox';

/** What takes a mail away. It rejects unless the mail is safely gone. */
export type Carrier = (message: SendMailOptions, mail: QueuedMail) => Promise<void>;

const TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

/** How long a mail under way may hold up a stop. */
const STOP_PATIENCE_MS = 2_000;

function smtpCarrier(url: string, stopping: AbortSignal): Carrier {
  return async (message) => {
    const socket = new Socket();
    const cutOff = (): void => void setTimeout(() => socket.destroy(), STOP_PATIENCE_MS).unref();
    stopping.addEventListener('abort', cutOff);
    try {
      await createTransport({ url, socket, ...TIMEOUTS_MS }).sendMail(message);
    } finally {
      stopping.removeEventListener('abort', cutOff);
    }
  };
}

/** Names sort by time, and a repeat replaces its own file. */
function folderCarrier(folder: string): Carrier {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (message, { created_at, kind, id }) => {
    const written = await transport.sendMail(message);
    const time = new Date(created_at).toISOString().replace(/[-:.]/g, '');
    await writeAtomically(path.join(folder, `${time}-${kind}-${id}.eml`), written.message as Buffer);
  };
}

export function carrierFor({ smtpUrl, dataDir }: Settings, stopping: AbortSignal): Carrier {
  return smtpUrl ? smtpCarrier(smtpUrl, stopping) : folderCarrier(path.join(dataDir, 'mail'));
}

/** How the mail server judged this one mail. Undefined where the fault would stop any mail. */
export function verdictOn(error: unknown): 'never' | 'later' | undefined {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  const aboutThisMail = code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
  if (!aboutThisMail) return undefined;
  // 5.1.x is a bad address. Other refusals, such as of relaying, are the operator's to mend.
  return !responseCode || /\b5\.1\.[1-3]\b/.test(String(error)) ? 'never' : 'later';
}
