import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { displayedPriceOf } from '@haat/shared-contracts/catalog/displayed-price';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { productPath } from '@haat/shared-contracts/paths';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { OfferPrice } from '@haat/shared-ui/offer-price';
import { Picture } from '@haat/shared-ui/pictures/picture';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './landing.module.css';

const TILES = 6;

async function getBestSellers(): Promise<Product[]> {
  return (await callApi(listProducts, { query: { limit: TILES, sort: 'popular' } })).data;
}

/** The best sellers. Its tiles keep their places while they load, and stay blank where there is nothing to show. */
export function ShopWindow(): ReactNode {
  const { data: products = [] } = useQuery({
    queryKey: ['products', 'shell', 'window'],
    queryFn: getBestSellers,
  });
  return (
    <div className={styles.window}>
      {Array.from({ length: TILES }, (_, index) => {
        const product = products[index];
        if (!product) return <span key={index} />;
        return (
          <Link key={product._id} to={productPath(product.categoryObj.name, product._id)}>
            <Picture src={product.imageUrl} alt={product.title} eager />
            <span className={styles.tag}>
              {product.quantity > 0 ? <OfferPrice offer={displayedPriceOf(product.variants)} /> : 'Sold Out'}
            </span>
          </Link>
        );
      })}
    </div>
  );
}
