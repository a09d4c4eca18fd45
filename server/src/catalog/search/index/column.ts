/** Whole numbers by position, outside the garbage-collected heap. It grows as needed, and what was never set is 0. */
export class Column {
  static readonly MAX_VALUE = 2 ** 31 - 1;
  private values = new Int32Array(256);

  at(position: number): number {
    return this.values[position] ?? 0;
  }

  set(position: number, value: number): void {
    if (position >= this.values.length) {
      const grown = new Int32Array(Math.ceil(position * 1.5));
      grown.set(this.values);
      this.values = grown;
    }
    this.values[position] = value;
  }
}
