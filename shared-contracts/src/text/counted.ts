export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

/** Such as '1 order' and '1,200 products'. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-IN')} ${plural(count, noun)}`;
}
