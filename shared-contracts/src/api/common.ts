export interface Timestamps {
  createdAt: string;
  updatedAt: string;
}

export interface Named {
  _id: string;
  name: string;
}

/** `total` is the value before tax, whether or not prices include it, so the first two add up to the third. */
export interface Totals {
  total: number;
  tax: number;
  grandTotal: number;
}
