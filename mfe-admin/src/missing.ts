import { CallError } from '@haat/shared-contracts/browser/http';

/** For a lookup's `catch`: an id that names nothing is an answer, null, and not a fault to retry. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof CallError && (error.status === 404 || error.status === 400)) return null;
  throw error;
}
