import { useParams } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { WithCategories } from '../categories/with-categories';
import { NotLoaded } from '../not-loaded';
import { useProduct } from './get-product';
import { ProductEditor } from './product-editor';

const BACK = { to: PATHS.manageProducts, label: 'Back to Manage Products' };

export default function EditProductPage(): ReactNode {
  const { productId = '' } = useParams();
  const query = useProduct(productId);
  const product = query.data;

  return (
    <Page
      title="Edit Product"
      description="Orders already placed keep their title and price."
      back={BACK}
      width="medium"
    >
      {product ? (
        <WithCategories>
          {(categories) => <ProductEditor key={product._id} product={product} categories={categories} />}
        </WithCategories>
      ) : (
        <NotLoaded query={query} missing="Product Not Found" back={BACK} />
      )}
    </Page>
  );
}
