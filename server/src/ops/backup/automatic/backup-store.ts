export interface StoredBackup {
  name: string;
  bytes: number;
}

/** Where automatic backups are kept. It needs no database, because the database may be what was lost. */
export interface BackupStore {
  /** Oldest first. */
  list(): Promise<StoredBackup[]>;
  /** Takes a verified file, and may move it. The backup is listed only once it is stored whole. */
  add(name: string, file: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Gives `work` a listed backup as a local file. */
  withFile<Result>(name: string, work: (file: string) => Promise<Result>): Promise<Result>;
}
