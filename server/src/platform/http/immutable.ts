/** For a file whose name holds the hash of its content. */
export const IMMUTABLE = 'public, max-age=31536000, immutable';
