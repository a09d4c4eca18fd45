import type { Product, ProductOption, Variant } from '@haat/shared-contracts/catalog/product';
import { useId, useState } from 'react';
import { useAddToCart } from '../product/use-add-to-cart';

/** `not made` is a combination that the product does not come in. */
export type Availability = 'in stock' | 'sold out' | 'not made';

export interface OptionChoice {
  /** Of its group of radio buttons. */
  id: string;
  name: string;
  picked: string | undefined;
  /** The shopper tried to add the product without it. */
  asked: boolean;
  /** Each as it would be with the other options' picks. */
  values: { value: string; availability: Availability }[];
}

export interface VariantChoice {
  options: OptionChoice[];
  /** The variants that the picks so far leave. */
  matching: Variant[];
  availability: Availability;
  pick: (name: string, value: string) => void;
  /** Sends the chosen variant to the cart, or else asks for what is missing. Resolves to whether it was sent. */
  addToCart: () => Promise<boolean>;
}

type Picks = ReadonlyMap<string, string>;

function fitting(variants: Variant[], picks: Picks): Variant[] {
  return variants.filter(({ options }) => [...picks].every(([name, value]) => options[name] === value));
}

function availabilityOf(variants: Variant[]): Availability {
  if (variants.length === 0) return 'not made';
  return variants.some(({ quantity }) => quantity > 0) ? 'in stock' : 'sold out';
}

/** An option with one value needs no pick, and a pick that the product has since lost is dropped. */
function settle(options: ProductOption[], made: Picks): Picks {
  return new Map(
    options.flatMap(({ name, values }) =>
      values.filter((value) => values.length === 1 || value === made.get(name)).map((value) => [name, value]),
    ),
  );
}

/** Every value can be picked, even a sold-out one, so that no pick can shut the way to another combination. */
export function useVariantChoice(product: Product, firstPicks: Picks = new Map()): VariantChoice {
  const id = useId();
  const [made, setMade] = useState(firstPicks);
  const add = useAddToCart();
  const [asked, setAsked] = useState(false);
  const picks = settle(product.options, made);
  const matching = fitting(product.variants, picks);

  const options = product.options.map(({ name, values }, index) => ({
    id: `${id}${index}`,
    name,
    picked: picks.get(name),
    asked: asked && !picks.has(name),
    values: values.map((value) => ({
      value,
      availability: availabilityOf(fitting(product.variants, new Map(picks).set(name, value))),
    })),
  }));

  async function addToCart(): Promise<boolean> {
    const missing = options.find(({ picked }) => picked === undefined);
    const [variant] = matching;
    if (missing || !variant) {
      setAsked(true);
      if (missing) document.getElementsByName(missing.id)[0]?.focus();
      return false;
    }
    return add(product, variant);
  }

  return {
    options,
    matching,
    availability: availabilityOf(matching),
    pick: (name, value) => setMade(new Map(picks).set(name, value)),
    addToCart,
  };
}
