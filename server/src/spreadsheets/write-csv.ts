import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

export type Cell = string | number | null;

/** CSV that Excel opens right. Strings stay text, whatever they start with; numbers are written plainly. */
export function writeCsv(rows: Iterable<Cell[]> | AsyncIterable<Cell[]>): Readable {
  throw new Error('not written yet');
}

/** Marks the reply as a CSV file to save. `name` is ASCII. */
export function asCsvDownload(reply: FastifyReply, name: string): void {
  reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
}
