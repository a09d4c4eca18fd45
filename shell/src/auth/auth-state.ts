import { returnPathOf, type ReturnState } from '@haat/shared-contracts/paths';
import { useLocation } from 'react-router-dom';

/** What the login and register pages hand each other. */
export interface AuthState extends ReturnState {
  /** As typed on the page before. */
  email?: string;
}

export function useAuthState(): AuthState {
  const state = useLocation().state as AuthState | null;
  return { returnTo: returnPathOf(state), email: state?.email };
}
