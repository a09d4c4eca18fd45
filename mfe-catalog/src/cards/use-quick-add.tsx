import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import { useAddToCart } from '../product/use-add-to-cart';
import { useOnDemand } from '../use-on-demand';
import type { VariantPickerProps } from '../variants/variant-picker';

function fetchPicker(): Promise<{ default: ComponentType<VariantPickerProps> }> {
  return import(/* webpackChunkName: "variant-picker" */ '../variants/variant-picker');
}

interface QuickAdd {
  /** Keeps its identity between renders. */
  add: (product: Product, matching: Variant[]) => void;
  picker: ReactNode;
}

/** A card's Add To Cart: adds a product's only variant, or opens the picker if it has several. */
export function useQuickAdd(): QuickAdd {
  const { Component: Picker, load } = useOnDemand(fetchPicker, 'The choices did not load.');
  const [choosing, setChoosing] = useState<Omit<VariantPickerProps, 'onClose'>>();
  const addToCart = useAddToCart();
  const add = useCallback(
    (product: Product, matching: Variant[]) => {
      const [only, another] = product.variants;
      if (only && !another) void addToCart(product, only);
      else void load().then((loaded) => loaded && setChoosing({ listed: product, matching }));
    },
    [load, addToCart],
  );
  const picker = Picker && choosing && (
    <Picker key={choosing.listed._id} {...choosing} onClose={() => setChoosing(undefined)} />
  );
  return { add, picker };
}
