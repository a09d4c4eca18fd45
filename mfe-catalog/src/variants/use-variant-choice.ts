import type { Product, ProductOption, Variant } from '@haat/shared-contracts/catalog/product';
import { useId, useState } from 'react';
import { useAddToCart } from '../product/use-add-to-cart';

/** `not made` is a combination that the product does not come in. */
export type Availability = 'in stock' | 'sold out' | 'not made';

export interface OptionChoice {
  /** The id of its group of radio buttons. */
  id: string;
  name: string;
  picked: string | undefined;
  /** The shopper tried to add the product without it. */
  asked: boolean;
  /** Each value's availability, given what is picked for the other options. */
  values: { value: string; availability: Availability }[];
}

export interface VariantChoice {
  options: OptionChoice[];
  /** The variants that match the picks so far. */
  matching: Variant[];
  /** The picture of the picks, if they share one. */
  imageUrl: string | undefined;
  availability: Availability;
  pick: (name: string, value: string) => void;
  /** Sends the chosen variant to the cart, or else asks for what is missing. Resolves to whether it was sent. */
  addToCart: (buyNow?: true) => Promise<boolean>;
}

type Picks = ReadonlyMap<string, string>;

function variantsWith(variants: Variant[], picks: Picks): Variant[] {
  return variants.filter(({ options }) => [...picks].every(([name, value]) => options[name] === value));
}

function availabilityOf(variants: Variant[]): Availability {
  if (variants.length === 0) return 'not made';
  return variants.some(({ quantity }) => quantity > 0) ? 'in stock' : 'sold out';
}

/** An option with one value needs no pick, and a pick that the product has since lost is dropped. */
function effectivePicks(options: ProductOption[], userPicks: Picks): Picks {
  return new Map(
    options.flatMap(({ name, values }) =>
      values
        .filter((value) => values.length === 1 || value === userPicks.get(name))
        .map((value) => [name, value]),
    ),
  );
}

/** Every value can be picked, even a sold-out one, so that every combination stays reachable. */
export function useVariantChoice(product: Product, firstPicks: Picks = new Map()): VariantChoice {
  const id = useId();
  const [userPicks, setUserPicks] = useState(firstPicks);
  const add = useAddToCart();
  const [asked, setAsked] = useState(false);
  const picks = effectivePicks(product.options, userPicks);
  const matching = variantsWith(product.variants, picks);

  const options = product.options.map(({ name, values }, index) => ({
    id: `${id}${index}`,
    name,
    picked: picks.get(name),
    asked: asked && !picks.has(name),
    values: values.map((value) => ({
      value,
      availability: availabilityOf(variantsWith(product.variants, new Map(picks).set(name, value))),
    })),
  }));

  async function addToCart(buyNow?: true): Promise<boolean> {
    const missing = options.find(({ picked }) => picked === undefined);
    const [variant] = matching;
    if (missing || !variant) {
      setAsked(true);
      if (missing) document.getElementsByName(missing.id)[0]?.focus();
      return false;
    }
    return add(product, variant, buyNow);
  }

  const [imageUrl, another] = new Set(matching.flatMap((variant) => variant.imageUrl ?? []));
  return {
    options,
    matching,
    imageUrl: picks.size > 0 && !another ? imageUrl : undefined,
    availability: availabilityOf(matching),
    pick: (name, value) => setUserPicks(new Map(picks).set(name, value)),
    addToCart,
  };
}
