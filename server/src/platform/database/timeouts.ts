/** How long PostgreSQL may take, in milliseconds. */
export interface Timeouts {
  /** To wait for a lock. */
  lock: number;
  statement: number;
  /** Between a transaction's statements. It frees the locks of a process that has frozen. With 0, there is no limit. */
  idle: number;
  /** After `statement`, for a stalled database that does not even report the time-out. */
  silence: number;
}

const MINUTE = 60_000;

/** For a server, where someone is waiting for the reply. */
export const REQUEST_TIMEOUTS: Timeouts = { lock: 5_000, statement: 15_000, idle: 10_000, silence: 3_000 };

/** For migrations, imports, backups and the other commands. */
export const COMMAND_TIMEOUTS: Timeouts = {
  lock: 30 * MINUTE,
  statement: 30 * MINUTE,
  idle: 10 * MINUTE,
  silence: MINUTE,
};

/** A restore stores every file inside its transaction, which can take hours. */
export const RESTORE_TIMEOUTS: Timeouts = { ...COMMAND_TIMEOUTS, idle: 0 };
