import type { Figure } from './measure';

export async function benchSearch(): Promise<Figure[]> {
  return [];
}
