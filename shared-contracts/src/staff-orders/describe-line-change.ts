/** Such as 'Added 2 × Cotton Kurta (M)'. */
export function describeLineChange({ name, from, to }: { name: string; from: number; to: number }): string {
  if (from === 0) return `Added ${to} × ${name}`;
  return to === 0 ? `Removed ${from} × ${name}` : `${name}: ${to} instead of ${from}`;
}
