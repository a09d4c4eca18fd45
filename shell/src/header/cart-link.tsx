import { PATHS } from '@haat/shared-contracts/paths';
import { ShoppingCart } from 'lucide-react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { bus } from '../bus';
import { CountLink } from './count-link';

export function CartLink(): ReactNode {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => bus.subscribe('cart:changed', ({ lineCount }) => setCount(lineCount)), []);
  const current = useMatch('/cart/*') !== null;
  const label = `Cart, ${count} ${count === 1 ? 'item' : 'items'}`;
  return (
    <CountLink
      to={PATHS.cart}
      icon={ShoppingCart}
      label={label}
      count={count}
      current={current}
      showsAdding
    />
  );
}
