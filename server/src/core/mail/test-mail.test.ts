import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { openTestShop } from '../../testing/test-shop';

test("a test mail goes to the caller in the shop's colour, and a refusal is reported", async () => {
  const mails: ParsedMail[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    hideSTARTTLS: true,
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) => done(mails.length > 0 ? new Error('Relaying denied') : undefined),
    async onData(stream, _session, done) {
      mails.push(await simpleParser(stream));
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const t = await openTestShop({
    SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    MAIL_FROM: 'shop@example.in',
    PUBLIC_URL: 'https://shop.example.in',
  });
  try {
    const send = () => t.call(t.owner, 'POST', '/api/settings/test-mail');
    await t.call(t.owner, 'PUT', '/api/settings/look', { brandColor: '#7a1f3d' });
    expect((await send()).status).toBe(200);
    expect(mails).toMatchObject([
      {
        to: { value: [{ address: t.owner.email }] },
        html: expect.stringContaining('background:#7a1f3d;color:#ffffff'),
      },
    ]);
    expect(await send()).toMatchObject({ status: 409, msg: expect.stringContaining('Relaying denied') });
  } finally {
    await t.close();
    smtp.close();
  }
});
