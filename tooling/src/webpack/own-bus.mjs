// Takes the place of `browser/bus` in a remote, so that the shell knows whose declaration to hold it to.
import { connectBus as connect } from '@haat/shared-contracts/browser/bus';

/* global HAAT_BUNDLE */
export const connectBus = () => connect(HAAT_BUNDLE);
