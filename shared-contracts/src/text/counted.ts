import { grouped } from './grouped';

export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

/** Such as '1 order' and '1,200 products'. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${plural(count, noun)}`;
}
