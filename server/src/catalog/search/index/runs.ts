import { Column } from './column';

/** A short list of numbers for each product, all kept end to end. A product's are at `start` up to `end`. */
export class Runs {
  readonly start = new Column();
  readonly end = new Column();
  readonly values = new Column();
  /** How many places are taken, and how many of them by lists that were since replaced. */
  used = 0;
  wasted = 0;

  holds(slot: number, values: number[]): boolean {
    const start = this.start.at(slot);
    return (
      this.end.at(slot) - start === values.length &&
      values.every((value, offset) => this.values.at(start + offset) === value)
    );
  }

  /** Leaves the product's earlier places as they are. */
  append(slot: number, values: number[]): void {
    this.wasted += this.end.at(slot) - this.start.at(slot);
    this.start.set(slot, this.used);
    for (const value of values) this.values.set(this.used++, value);
    this.end.set(slot, this.used);
  }
}
