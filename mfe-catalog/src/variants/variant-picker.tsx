import { useQuery, useQueryClient } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { optionsOf } from '@haat/shared-contracts/catalog/variants';
import { handlePath } from '@haat/shared-contracts/paths';
import { keepTabInside } from '@haat/shared-ui/controls/keep-tab-inside';
import { modalManager } from '@haat/shared-ui/controls/modal-manager';
import { useCloseOnBack } from '@haat/shared-ui/layout/use-close-on-back';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import Modal from 'react-bootstrap/Modal';
import { AddToCartButton } from '../product/add-to-cart-button';
import { productQuery } from '../product/product-query';
import { updateCards } from '../product/update-cards';
import { ChosenPrice } from './chosen-price';
import { ChosenStock } from './chosen-stock';
import { OptionGroups } from './option-groups';
import { useVariantChoice } from './use-variant-choice';
import styles from './variant-picker.module.css';

export interface VariantPickerProps {
  /** The card's copy, which may be old. */
  listed: Product;
  /** The variants that meet the listing's filters. */
  matching: Variant[];
  onClose: () => void;
}

/** Shows the card's copy at once, then fetches a fresh one and updates the card too. */
function useCurrentProduct(listed: Product): Product {
  const cache = useQueryClient();
  const { data, dataUpdatedAt } = useQuery({
    ...productQuery(cache, { productId: listed._id }),
    staleTime: 0,
  });
  // A copy that was cached before the picker opened may be older than the card's.
  const [cachedAt] = useState(dataUpdatedAt);
  const current = dataUpdatedAt > cachedAt ? data : undefined;
  useEffect(() => {
    if (current) updateCards(cache, current._id, current);
  }, [cache, current]);
  return current ?? listed;
}

/** The option values that all these variants share, such as the size that a filter chose. */
function sharedValues(variants: Variant[]): Map<string, string> {
  const settled = optionsOf(variants).filter(({ values }) => values.length === 1);
  return new Map(settled.map(({ name, values: [value = ''] }) => [name, value]));
}

/** What a card's Add To Cart opens when there is something to choose. */
export default function VariantPicker({ listed, matching, onClose }: VariantPickerProps): ReactNode {
  const titleId = useId();
  const product = useCurrentProduct(listed);
  const choice = useVariantChoice(product, sharedValues(matching));
  useCloseOnBack(true, onClose);

  const adding = useRef(false);
  async function add(): Promise<void> {
    // Ignore a repeated press while the first is being checked.
    if (adding.current) return;
    adding.current = true;
    if (await choice.addToCart()) onClose();
    adding.current = false;
  }

  return (
    <Modal
      manager={modalManager}
      show
      centered
      animation={false}
      onHide={onClose}
      onKeyDown={keepTabInside}
      className={styles.picker}
      aria-labelledby={titleId}
    >
      <Modal.Body>
        <div className={styles.head}>
          <Picture src={choice.imageUrl ?? product.imageUrl} alt="" width={56} />
          <div>
            <p>{product.brand.toUpperCase()}</p>
            <h2 id={titleId}>{product.title}</h2>
          </div>
          <button type="button" className="btn-close" aria-label="Close" onClick={onClose} />
        </div>
        <ChosenPrice product={product} choice={choice} />
        <OptionGroups choice={choice} />
        <ChosenStock choice={choice} />
        <div className={styles.actions}>
          <Link to={handlePath(product.handle)} className="btn btn-outline-secondary">
            Details
          </Link>
          <AddToCartButton
            productId={product._id}
            variant="primary"
            availability={choice.availability}
            onClick={() => void add()}
          />
        </div>
      </Modal.Body>
    </Modal>
  );
}
