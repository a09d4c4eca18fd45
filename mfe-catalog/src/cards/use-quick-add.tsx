import type { Product } from '@haat/shared-contracts/entities';
import { toCartAdd } from '@haat/shared-contracts/variants';
import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import { bus } from '../bus';
import { useOnDemand } from '../use-on-demand';
import type { VariantPickerProps } from '../variants/variant-picker';

function fetchPicker(): Promise<{ default: ComponentType<VariantPickerProps> }> {
  return import(/* webpackChunkName: "variant-picker" */ '../variants/variant-picker');
}

interface QuickAdd {
  /** Keeps its identity between renders. */
  add: (product: Product) => void;
  picker: ReactNode;
}

/** Adds from a card: at once, or through the picker. The cart owns the outcome, and tells the shopper of it. */
export function useQuickAdd(): QuickAdd {
  const { Component: Picker, load } = useOnDemand(fetchPicker, 'The choices did not load.');
  const [choosing, setChoosing] = useState<Product>();
  const add = useCallback(
    (product: Product) => {
      const [only, another] = product.variants;
      if (only && !another) bus.send('cart:add', toCartAdd(product, only));
      else void load().then((loaded) => loaded && setChoosing(product));
    },
    [load],
  );
  const picker = Picker && choosing && (
    <Picker key={choosing._id} product={choosing} onClose={() => setChoosing(undefined)} />
  );
  return { add, picker };
}
