/** For `catch`: a file or folder that does not exist gives undefined, and any other error is thrown. */
export function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}
