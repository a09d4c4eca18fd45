/** `picture` is a name from Fluent Emoji, then optionally a colour to dye it in: `sari#8c1d40`. Brands are invented. */
export type Good = [title: string, brand: string, price: number, picture: string, description: string];

/** A sub-category with its goods. */
export interface DemoSubCategory {
  name: string;
  description: string;
  /** Ends the description of each of its goods. */
  note: string;
  goods: Good[];
}
