import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Variant } from '@haat/shared-contracts/catalog/product';
import { Names } from './names';
import { Runs } from './runs';

export interface IndexedVariant {
  /** JSON. */
  options: string;
  inStock: boolean;
  pricePaise: number;
  /** Empty if it has none. */
  sku: string;
}

export interface Choice {
  name: string;
  value: string;
}

/** Each product's variants. One is stored as twice the number of its combination, plus one if it is in stock. */
export class VariantIndex {
  readonly runs = new Runs();
  /** In paise, each at the same place as its variant in `runs`. */
  readonly prices = new Runs();
  /** Numbers each `size:m`. These and `choices` hold filter keys, so all spellings share a number. */
  readonly choiceNames = new Names();
  readonly choices: Choice[] = [];
  /** The choices that make up each combination. */
  readonly combinations: number[][] = [];
  /** Each combination's JSON, as the merchant spelled it. */
  readonly combinationNames = new Names();

  private combinationOf(options: string): number {
    const combination = this.combinationNames.add(options);
    this.combinations[combination] ??= Object.entries(JSON.parse(options) as Variant['options']).map(
      ([spelledName, spelledValue]) => {
        const [name, value] = [filterKey(spelledName), filterKey(spelledValue)];
        const choice = this.choiceNames.add(`${name}:${value}`);
        this.choices[choice] ??= { name, value };
        return choice;
      },
    );
    return combination;
  }

  /** The values of a product's options, each once. */
  valuesOf(slot: number): string[] {
    const values = new Set<string>();
    for (let place = this.runs.start.at(slot); place < this.runs.end.at(slot); place++) {
      for (const choice of this.combinations[this.runs.values.at(place) >> 1] ?? []) {
        values.add(this.choices[choice]?.value ?? '');
      }
    }
    return [...values];
  }

  put(slot: number, variants: IndexedVariant[]): { changed: boolean; repriced: boolean } {
    const stored = variants.map(({ options, inStock }) => this.combinationOf(options) * 2 + Number(inStock));
    const prices = variants.map(({ pricePaise }) => pricePaise);
    const repriced = !this.prices.holds(slot, prices);
    const changed = repriced || !this.runs.holds(slot, stored);
    if (changed) {
      this.runs.append(slot, stored);
      this.prices.append(slot, prices);
    }
    return { changed, repriced };
  }
}
