import { connectBus } from '@haat/shared-contracts/browser/bus';
import type { BUS_EVENTS } from './bus-events';

export const bus = connectBus<typeof BUS_EVENTS>('shell');
