/**
 * A backup is a gzipped tar: `manifest.json`, then `tables/NAME/N.jsonl`, then `files/KEY`, then `SHA256`.
 * Every later Haat must go on reading each version of it.
 */

import { createHash } from 'node:crypto';
import type { Schema, Table } from '../../platform/database/schema';

export const FORMAT = 'haat-backup';
export const VERSION = 1;
export const MANIFEST = 'manifest.json';
export const SEAL = 'SHA256';
/** An entry is held in memory whole. This is twice the largest upload. */
export const MAX_ENTRY_BYTES = 64 * 1024 * 1024;

export interface Manifest {
  format: typeof FORMAT;
  version: number;
  createdAt: string;
  migrations: string[];
  /** The columns of each table, in the order that its rows give them. */
  tables: Record<string, string[]>;
}

export interface Entry {
  name: string;
  content: Buffer;
}

export interface Totals {
  rows: number;
  files: number;
}

const LEFT_OUT = [
  'background_jobs',
  'sessions',
  'rate_limits',
  'imports',
  'import_photos',
  'product_changes',
  'request_keys',
];

export function backedUpTables({ tables }: Schema): Table[] {
  return tables.filter(({ name }) => !LEFT_OUT.includes(name));
}

/** One hash of the name, size and content of every entry, in order. */
export function newSeal(): { add(entry: Entry): void; digest(): string } {
  const hash = createHash('sha256');
  return {
    add: ({ name, content }) => void hash.update(`${name}\n${content.length}\n`).update(content),
    digest: () => hash.digest('hex'),
  };
}

export function encodeRow(values: unknown[]): string {
  return JSON.stringify(
    values.map((value) => (Buffer.isBuffer(value) ? { base64: value.toString('base64') } : value)),
  );
}

export function decodeRow(line: string): unknown[] {
  return (JSON.parse(line) as unknown[]).map((value) =>
    typeof value === 'object' && value !== null
      ? Buffer.from((value as { base64: string }).base64, 'base64')
      : value,
  );
}
