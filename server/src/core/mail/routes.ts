import * as calls from '@haat/shared-contracts/settings/calls';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';

export const mailRoutes = [
  route(calls.sendTestMail, async ({ runtime, caller, request }) => {
    // The mail library is loaded only when it is needed, to keep it out of an idle server's memory.
    const { sendTestMail } = await import('./test-mail');
    await sendTestMail(runtime, caller, publicOrigin(request.server, runtime.settings));
    return { msg: `The mail server has taken a mail for ${caller.email}`, data: null };
  }),
];
