import { useParams } from '@haat/shared-contracts/browser/router';
import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { WithCategories } from '../categories/with-categories';
import { NotLoaded } from '../not-loaded';
import { UnplacedStock } from '../stock/unplaced-stock';
import { useProduct } from './get-product';
import { ProductEditor } from './product-editor';
import { useWayBack } from './way-back';

export default function EditProductPage(): ReactNode {
  const { productId = '' } = useParams();
  const query = useProduct(productId);
  const product = query.data;
  const back = { to: useWayBack().listPath, label: 'Back to Manage Products' };

  return (
    <Page
      title="Edit Product"
      description="Orders already placed keep their title and price."
      back={back}
      width="medium"
    >
      {product && <UnplacedStock productIds={[product._id]} />}
      {product ? (
        <WithCategories>
          {(categories) => <ProductEditor key={product._id} product={product} categories={categories} />}
        </WithCategories>
      ) : (
        <NotLoaded query={query} missing="Product Not Found" back={back} />
      )}
    </Page>
  );
}
