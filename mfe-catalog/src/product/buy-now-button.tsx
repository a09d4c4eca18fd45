import { useNavigate } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import type { VariantChoice } from '../variants/use-variant-choice';

/** Adds the chosen variant to the cart, and opens the checkout. */
export function BuyNowButton({ productId, choice }: { productId: string; choice: VariantChoice }): ReactNode {
  const navigate = useNavigate();

  async function buy(): Promise<void> {
    if (await choice.addToCart(true)) await navigate(PATHS.checkout);
  }

  return (
    <button
      type="button"
      className="btn btn-primary"
      data-replay={`buy:${productId}`}
      onClick={() => void buy()}
    >
      Buy Now
    </button>
  );
}
