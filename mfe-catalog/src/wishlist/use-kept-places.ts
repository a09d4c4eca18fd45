import type { Product } from '@haat/shared-contracts/catalog/product';
import { useState } from 'react';

interface Place {
  product: Product;
  index: number;
}

interface KeptPlaces {
  products: Product[];
  keepPlace: (product: Product) => void;
}

/** Keeps each removed product in its position, so that its Undo shows there and no other card moves. */
export function useKeptPlaces(saved: Product[]): KeptPlaces {
  const [places, setPlaces] = useState<Place[]>([]);
  const products = saved.filter(({ _id }) => !places.some(({ product }) => product._id === _id));
  for (const { product, index } of places) {
    products.splice(index, 0, saved.find(({ _id }) => _id === product._id) ?? product);
  }

  function keepPlace(product: Product): void {
    const index = products.findIndex(({ _id }) => _id === product._id);
    const others = places.filter((place) => place.product._id !== product._id);
    setPlaces([...others, { product, index }].sort((a, b) => a.index - b.index));
  }

  return { products, keepPlace };
}
