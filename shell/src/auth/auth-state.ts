import { returnPathOf, type ReturnState } from '@haat/shared-contracts/paths';
import { useLocation } from 'react-router-dom';

/** The router state that the login and register pages pass to each other. */
export interface AuthState extends ReturnState {
  /** As typed on the previous page. */
  email?: string;
}

export function useAuthState(): AuthState {
  const state = useLocation().state as AuthState | null;
  return { returnTo: returnPathOf(state), email: state?.email };
}
