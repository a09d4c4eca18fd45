import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { useLocation } from 'react-router-dom';

/** Whether this page opens with the shop's name and one button, in place of a visitor's header. */
export function useWelcome(): boolean {
  return useLocation().pathname === PATHS.landing && shopFacts().store.look.welcome;
}
