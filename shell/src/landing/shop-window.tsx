import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { offerOf } from '@haat/shared-contracts/catalog/offer';
import { productPath } from '@haat/shared-contracts/paths';
import { OfferPrice } from '@haat/shared-ui/offer-price';
import { Picture } from '@haat/shared-ui/pictures/picture';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './landing.module.css';

const TILES = 6;

async function getBestSellers(): Promise<Product[]> {
  const params = { limit: TILES, sort: 'popular' };
  return (await callAsVisitor<ListReply<Product>>({ url: '/api/products/', params })).data;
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
              {product.quantity > 0 ? <OfferPrice offer={offerOf(product.variants)} /> : 'Sold Out'}
            </span>
          </Link>
        );
      })}
    </div>
  );
}
