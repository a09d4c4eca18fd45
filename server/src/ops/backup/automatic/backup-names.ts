import { INDIA_OFFSET_MS } from '../../../platform/database/india-time';

const NAME = /^haat-(\d{4}-\d\d-\d\d)-\d{6}(-incomplete)?\.tgz$/;

/** Such as haat-2026-12-31-030004.tgz, in India's time. Names sort by age. */
export function backupName(instant: number, incomplete = false): string {
  const time = new Date(instant + INDIA_OFFSET_MS).toISOString().slice(0, 19);
  return `haat-${time.replace('T', '-').replaceAll(':', '')}${incomplete ? '-incomplete' : ''}.tgz`;
}

/** Undefined for any file that is not an automatic backup. */
export function parseBackupName(name: string): { date: string; incomplete: boolean } | undefined {
  const [, date, incomplete] = NAME.exec(name) ?? [];
  return date ? { date, incomplete: Boolean(incomplete) } : undefined;
}
