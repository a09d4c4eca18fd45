import { useNavigate } from '@haat/shared-contracts/browser/router';
import { listingPath } from '@haat/shared-contracts/paths';
import type { ProductInput } from '@haat/shared-contracts/schemas/product';
import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { WithCategories } from '../categories/with-categories';
import { useCreateProduct } from './create-product';
import { ProductForm } from './product-form';

const BLANK = {
  subCategoryId: '',
  title: '',
  brand: '',
  description: '',
  imageUrl: '',
  price: '',
  quantity: '',
};

export default function UploadProductPage(): ReactNode {
  const create = useCreateProduct();
  const navigate = useNavigate();

  const submit = (input: ProductInput): Promise<unknown> =>
    create.mutateAsync(input, {
      onSuccess: (reply) => reply && void navigate(listingPath(reply.data.categoryObj.name)),
    });

  return (
    <Page title="Upload Product" description="It goes on sale as soon as you upload it." width="medium">
      <WithCategories>
        {(categories) => (
          <ProductForm
            categories={categories}
            initialValues={{ ...BLANK, categoryId: categories.defaultId }}
            submitLabel="Upload Product"
            onSubmit={submit}
          />
        )}
      </WithCategories>
    </Page>
  );
}
