import { CallError } from '@haat/shared-contracts/browser/http';

/** For a lookup's `catch`: an unknown id gives null, so that the query does not retry. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof CallError && (error.status === 404 || error.status === 400)) return null;
  throw error;
}
