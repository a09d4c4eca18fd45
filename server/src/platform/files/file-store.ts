/** Where pictures and release files are kept. A key is a relative path, and its content never changes. */
export interface FileStore {
  /** Null when there is no such file. */
  read(key: string): Promise<Buffer | null>;
  /** A reader sees all of the file or none of it. */
  write(key: string, content: Buffer): Promise<void>;
  remove(key: string): Promise<void>;
}

/** No segment starts with a dot, so no key leaves the store or names a file that is still being written. */
export function isSafeKey(key: string): boolean {
  return key.length <= 240 && key.split('/').every((segment) => /^[\w~@-][\w~@.-]*$/.test(segment));
}

export function requireSafeKey(key: string): string {
  if (!isSafeKey(key)) throw new Error(`"${key}" is not a name that a file can be stored under`);
  return key;
}
