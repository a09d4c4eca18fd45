import type { Figure } from './measure';

export async function benchDashboard(): Promise<Figure[]> {
  return [];
}
