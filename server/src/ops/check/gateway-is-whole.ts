import { gatewayInputSchema } from '@haat/shared-contracts/messages/inputs';
import { readGateway } from '../../core/messages/gateway';
import { readSection } from '../../core/settings/settings';
import type { CheckContext } from './rule';

export async function gatewayIsWhole({ db }: CheckContext): Promise<string[]> {
  const gateway = await readGateway(db);
  if (gateway) {
    return gatewayInputSchema.isValidSync(gateway.settings)
      ? []
      : ['The message gateway is damaged. Save it again in Settings, under Messages.'];
  }
  return (await readSection(db, 'checkout')).oneTimeCode
    ? [
        'Orders need a one-time code, but there is no gateway to send it. Add one in Settings, under Messages.',
      ]
    : [];
}
