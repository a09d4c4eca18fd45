import type { Variant } from '@haat/shared-contracts/entities';
import { Names } from './names';
import { Runs } from './runs';

export interface IndexedVariant {
  /** JSON. */
  options: string;
  inStock: boolean;
}

export interface Choice {
  name: string;
  value: string;
}

/** Each product's variants. One is stored as twice the number of its combination, plus one if it is in stock. */
export class VariantIndex {
  readonly runs = new Runs();
  /** Numbers each `Size:M`. */
  readonly choiceNames = new Names();
  readonly choices: Choice[] = [];
  /** The choices that make up each combination. */
  readonly combinations: number[][] = [];
  private readonly combinationNames = new Names();

  private combinationOf(options: string): number {
    const combination = this.combinationNames.add(options);
    this.combinations[combination] ??= Object.entries(JSON.parse(options) as Variant['options']).map(
      ([name, value]) => {
        const choice = this.choiceNames.add(`${name}:${value}`);
        this.choices[choice] ??= { name, value };
        return choice;
      },
    );
    return combination;
  }

  /** Answers whether anything changed. */
  put(slot: number, variants: IndexedVariant[]): boolean {
    const stored = variants.map(({ options, inStock }) => this.combinationOf(options) * 2 + Number(inStock));
    if (this.runs.holds(slot, stored)) return false;
    this.runs.append(slot, stored);
    return true;
  }
}
