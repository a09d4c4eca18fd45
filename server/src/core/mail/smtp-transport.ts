import { Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { causeOf } from '../../platform/errors/operator-error';
import { isLoopbackHost } from './loopback-host';

/** From RFC 5321, section 4.5.3.2. A client that gives up sooner sends mail twice. */
const TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  // This one includes the wait for the greeting.
  connectionTimeout: 5 * 60_000,
  greetingTimeout: 5 * 60_000,
  socketTimeout: 10 * 60_000,
};

/** How long a shutdown waits for a mail that is being sent. */
const STOP_TIMEOUT_MS = 2_000;

/** The server was sent the whole mail and did not reply, so it may have delivered it. */
export class UnacknowledgedMail extends Error {}

/** Set in the URL, because its query overrides the transport's other options. */
function withTlsForLogin(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  if ((url.username || url.password) && !isLoopbackHost(url.hostname)) {
    url.searchParams.set('requireTLS', 'true');
  }
  return url.href;
}

function explain(error: unknown, sentWhole: boolean): unknown {
  const { command, responseCode } = error as { command?: string; responseCode?: number };
  if (sentWhole && !responseCode) return new UnacknowledgedMail(causeOf(error));
  if (command !== 'STARTTLS') return error;
  return new Error(
    `The mail server refused STARTTLS, and a login needs TLS, so use its TLS port in SMTP_URL. ${causeOf(error)}`,
  );
}

export function smtpTransport(
  smtpUrl: string,
  stopping: AbortSignal,
): (message: SendMailOptions) => Promise<void> {
  const url = withTlsForLogin(smtpUrl);
  return async (message) => {
    stopping.throwIfAborted();
    const socket = new Socket();
    const transport = createTransport({ url, socket, ...TIMEOUTS_MS });
    let sentWhole = false;
    // The mail's stream is read only once the server has accepted DATA.
    transport.use('stream', (mail, done) => {
      mail.message.processFunc((content) => content.once('end', () => (sentWhole = true)));
      done();
    });
    const cancel = new AbortController();
    const cutOff = (): void => void setTimeout(() => cancel.abort(), STOP_TIMEOUT_MS).unref();
    stopping.addEventListener('abort', cutOff);
    try {
      await transport.sendMail({ ...message, signal: cancel.signal });
    } catch (error) {
      socket.destroy();
      throw explain(error, sentWhole);
    } finally {
      stopping.removeEventListener('abort', cutOff);
    }
  };
}
