import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import * as calls from '@haat/shared-contracts/two-step/calls';
import { route, type Route } from '../../../platform/routing/route';
import { resetTwoStepOf } from '../manage-users';
import { getStatus, renewRecoveryCodes, startSetup, turnOff, turnOn } from './set-up';

export const twoStepRoutes: Route[] = [
  route(calls.getTwoStep, async ({ runtime, caller }) => ({
    msg: 'Two-step login',
    data: await getStatus(runtime.db, caller._id),
  })),
  route(calls.startTwoStep, async ({ runtime, caller }) => ({
    msg: 'Add this to your authenticator app, and confirm it with a code',
    data: await startSetup(runtime, caller._id),
  })),
  route(calls.turnOnTwoStep, async ({ runtime, caller, body, request }) => ({
    msg: 'Two-step login is on',
    data: await turnOn(runtime, caller._id, body.code, String(request.headers[TOKEN_HEADER])),
  })),
  route(calls.renewRecoveryCodes, async ({ runtime, caller, body }) => ({
    msg: 'You have new recovery codes. The old ones no longer work',
    data: await renewRecoveryCodes(runtime, caller._id, body.code),
  })),
  route(calls.turnOffTwoStep, async ({ runtime, caller, body }) => {
    await turnOff(runtime, caller._id, body.code);
    return { msg: 'Two-step login is off', data: null };
  }),
  route(calls.resetTwoStep, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'Two-step login is off for this user',
    data: await resetTwoStepOf(runtime, caller, { ...params, basedOn }),
  })),
];
