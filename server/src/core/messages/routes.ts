import * as calls from '@haat/shared-contracts/messages/calls';
import { publicOrigin } from '../../platform/http/public-origin';
import { route, type Route } from '../../platform/routing/route';
import { removeGateway, saveGateway } from './edit-gateway';
import { readGateway, showGateway } from './gateway';
import { sendTestMessage } from './test-message';

export const messageRoutes: Route[] = [
  route(calls.getGateway, async ({ runtime: { db } }) => {
    const gateway = await readGateway(db);
    return { msg: 'Message gateway', data: gateway ? await showGateway(db, gateway) : null };
  }),
  route(calls.saveGateway, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'The gateway has been saved',
    data: await showGateway(runtime.db, await saveGateway(runtime, caller, body, basedOn)),
  })),
  route(calls.removeGateway, async ({ runtime, caller, basedOn }) => {
    await removeGateway(runtime, caller, basedOn);
    return { msg: 'The gateway has been removed', data: null };
  }),
  route(calls.sendTestMessage, async ({ runtime, body, request }) => ({
    msg: await sendTestMessage(runtime.db, body.mobile, publicOrigin(request.server, runtime.settings)),
    data: null,
  })),
];
