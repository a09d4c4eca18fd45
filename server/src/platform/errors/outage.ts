import { certificateAdvice } from './postgres-advice';

/** A temporary failure outside Haat. The same request will work later. */
export type Outage =
  'database-unreachable' | 'database-busy' | 'disk-full' | 'disk-failing' | 'store-unavailable';

/** Node's codes, SQLite's, and PostgreSQL's SQLSTATEs. */
const CODES: [RegExp, Outage][] = [
  [/^STORE_UNAVAILABLE$/, 'store-unavailable'],
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|53100)$/, 'disk-full'],
  [/^(EIO|EROFS|SQLITE_(IOERR|READONLY|CANTOPEN)\w*|58030)$/, 'disk-failing'],
  [/^(SQLITE_(BUSY|LOCKED)\w*|40001|40P01|53[0234]00|55P03|57014)$/, 'database-busy'],
  // 25006 is a write to a server that a failover has made a standby.
  [/^(08\w{3}|57P0[1235]|25006|25P03)$/, 'database-unreachable'],
  [
    /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/,
    'database-unreachable',
  ],
];

/** The pg driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Client (has encountered a connection error|was closed)|timeout (expired|exceeded when)|Query read timeout)/;

export function outageOf(error: unknown): Outage | undefined {
  const { code = '', message = '', syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // A stopped PostgreSQL takes its Unix socket away, which reads as a missing file.
  if (syscall === 'connect' || LOST_CONNECTION.test(message)) return 'database-unreachable';
  if (certificateAdvice(error)) return 'database-unreachable';
  return CODES.find(([codes]) => codes.test(code))?.[1];
}
