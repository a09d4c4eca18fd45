import { connectBus } from '@haat/shared-contracts/browser/bus';
import type { description } from './description';

export const bus = connectBus<typeof description>();
