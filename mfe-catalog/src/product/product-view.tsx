import { Link } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { Slot } from '@haat/shared-contracts/browser/slot';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { toCartAdd } from '@haat/shared-contracts/catalog/variants';
import type { ProductDetailsProps } from '@haat/shared-contracts/slots';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { ArrowLeft, Banknote, Ruler, Truck, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, type MouseEvent, type ReactNode } from 'react';
import { bus } from '../bus';
import { PinCheck } from '../delivery/pin-check';
import { usePathToListing } from '../listing/last-listing';
import { ProductReviews, RatingSummary, REVIEWS_ID } from '../reviews/product-reviews';
import { chosenPriceOf, ChosenPrice } from '../variants/chosen-price';
import { ChosenStock } from '../variants/chosen-stock';
import { OptionGroups } from '../variants/option-groups';
import { useLinkedChoice } from '../variants/use-linked-choice';
import { useWishlist } from '../wishlist/use-wishlist';
import { WishButton } from '../wishlist/wish-button';
import { AddToCartButton } from './add-to-cart-button';
import { BuyNowButton } from './buy-now-button';
import { Description } from './description';
import { Gallery } from './gallery';
import { ProductDetails } from './product-details';
import styles from './product-view.module.css';
import { RelatedProducts } from './related-products';
import { ShareButton } from './share-button';
import { SIZE_CHART_ID } from './size-chart';
import { rememberViewed } from './viewed-products';

/** Following the link itself would add an entry to the history. */
function scrollToTarget(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  document.querySelector(event.currentTarget.hash)?.scrollIntoView();
}

export function ProductView({ product }: { product: Product }): ReactNode {
  const { title, brand, images, categoryObj: category } = product;
  const { savedIds, setSaved } = useWishlist();
  const saved = savedIds?.has(product._id) ?? false;
  const choice = useLinkedChoice(product);
  const { imageUrl = product.imageUrl } = choice;
  const { checksPinCodes, delivery, deliveryPromise, returnDays } = shopFacts().store;
  const offersBuyNow = shopFacts().store.checkout && choice.availability === 'in stock';
  const pathToListing = usePathToListing(category);
  const slotProps: ProductDetailsProps = {
    productId: product._id,
    title,
    variantId: choice.matching.length === 1 ? choice.matching[0]?._id : undefined,
    inStock: choice.availability === 'in stock',
  };
  usePageTitle(title);
  const onViewed = useEffectEvent(() => {
    rememberViewed(product._id);
    const items = choice.matching.slice(0, 1).map((variant) => toCartAdd(product, variant));
    bus.publish('shopper:acted', { action: 'viewed', items });
  });
  useEffect(() => onViewed(), []);
  return (
    <PageFrame width="medium">
      <div className={styles.top} data-keep-clear>
        <Link to={pathToListing} className={styles.back}>
          <ArrowLeft size={20} />
          Back to {category.name}
        </Link>
        <ShareButton title={title} />
      </div>
      <div className={styles.layout}>
        {/* The chosen colour's picture comes first, and the key scrolls back to it. */}
        <Gallery key={imageUrl} images={[...new Set([imageUrl, ...images])]} title={title} />
        <div className={styles.summary}>
          <p className={styles.brand}>{brand.toUpperCase()}</p>
          <h1>{title}</h1>
          {product.rating.count > 0 && (
            <a href={`#${REVIEWS_ID}`} className={styles.rating} onClick={scrollToTarget}>
              <RatingSummary {...product.rating} />
            </a>
          )}
          <ChosenPrice product={product} choice={choice} />
          <OptionGroups choice={choice} />
          <div className={styles.stockLine}>
            <ChosenStock choice={choice} />
            {product.details.sizeChart && (
              <a href={`#${SIZE_CHART_ID}`} onClick={scrollToTarget}>
                <Ruler size={16} />
                Size Chart
              </a>
            )}
          </div>
          <div className={styles.actions}>
            <AddToCartButton
              productId={product._id}
              variant={offersBuyNow ? 'outline-primary' : 'primary'}
              availability={choice.availability}
              needsChoice={choice.options.some(({ picked }) => picked === undefined)}
              onClick={() => void choice.addToCart()}
            />
            {offersBuyNow && <BuyNowButton productId={product._id} choice={choice} />}
            <WishButton
              productId={product._id}
              saved={saved}
              tone="outlined"
              onClick={() => setSaved(product, !saved)}
            />
          </div>
          <Slot name="product.details" props={slotProps} />
          <ul className={styles.promises}>
            <li>
              <Banknote size={22} />
              <span>
                <b>Cash on delivery</b> Pay when it arrives
              </span>
            </li>
            <li>
              <Truck size={22} />
              <span>
                <b>{deliveryPromise?.title ?? 'Free delivery'}</b> {deliveryPromise?.text ?? 'On every order'}
              </span>
            </li>
            {returnDays && (
              <li>
                <Undo2 size={22} />
                <span>
                  <b>{returnDays}-day returns</b> Counted from delivery
                </span>
              </li>
            )}
          </ul>
          {(checksPinCodes || delivery?.hasDays || delivery?.zonesCharge) && (
            <div className="mt-3">
              <PinCheck />
            </div>
          )}
          <Description text={product.description} />
          <ProductDetails product={product} price={chosenPriceOf(product, choice)} />
        </div>
      </div>
      {product.rating.count > 0 && <ProductReviews product={product} />}
      <RelatedProducts productId={product._id} />
    </PageFrame>
  );
}
