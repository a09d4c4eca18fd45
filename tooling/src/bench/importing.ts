import type { Figure } from './measure';

export async function benchImporting(): Promise<Figure[]> {
  return [];
}
