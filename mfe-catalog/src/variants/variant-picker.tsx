import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { productPath } from '@haat/shared-contracts/paths';
import { keepTabInside } from '@haat/shared-ui/controls/keep-tab-inside';
import { modalManager } from '@haat/shared-ui/controls/modal-manager';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { useId, type ReactNode } from 'react';
import Modal from 'react-bootstrap/Modal';
import { AddToCartButton } from '../product/add-to-cart-button';
import { ChosenPrice } from './chosen-price';
import { ChosenStock } from './chosen-stock';
import { OptionGroups } from './option-groups';
import { useVariantChoice } from './use-variant-choice';
import styles from './variant-picker.module.css';

export interface VariantPickerProps {
  product: Product;
  onClose: () => void;
}

/** What a card's Add To Cart opens when there is something to choose. */
export default function VariantPicker({ product, onClose }: VariantPickerProps): ReactNode {
  const titleId = useId();
  const choice = useVariantChoice(product);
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
          <Picture src={product.imageUrl} alt="" width={56} />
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
          <Link to={productPath(product.categoryObj.name, product._id)} className="btn btn-outline-secondary">
            Details
          </Link>
          <AddToCartButton
            productId={product._id}
            variant="primary"
            availability={choice.availability}
            onClick={() => choice.addToCart() && onClose()}
          />
        </div>
      </Modal.Body>
    </Modal>
  );
}
