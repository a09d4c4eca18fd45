import { callApi } from '@haat/shared-contracts/browser/http';
import { useNavigate } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { createProduct } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { Page } from '@haat/shared-ui/layout/page';
import type { FormikHelpers } from 'formik';
import { useState, type ReactNode } from 'react';
import { WithCategories } from '../categories/with-categories';
import { useChange } from '../use-change';
import { pathAfterSave } from './path-after-save';
import { inputOf } from './product-changes';
import { ProductForm } from './product-form';
import { BLANK, type ProductValues, type TypedProduct } from './product-values';

export default function UploadProductPage(): ReactNode {
  const create = useChange({
    send: (body: ProductInput) => callApi(createProduct, { body }),
    topics: ['products'],
    failureNotice: 'Product Creation is Failed!',
  });
  const navigate = useNavigate();
  const { user } = useSession();
  const [lastDraft, setLastDraft] = useState<Product>();

  function showSaved(product: Product): void {
    // Only a super admin has a page that lists drafts.
    if (!product.draft || user?.isSuperAdmin) return void navigate(pathAfterSave(product));
    setLastDraft(product);
    window.scrollTo(0, 0);
  }

  const submit = (typed: TypedProduct, { resetForm }: FormikHelpers<ProductValues>): Promise<unknown> =>
    create.mutateAsync(inputOf(typed), {
      onSuccess(reply) {
        if (!reply) return;
        resetForm();
        showSaved(reply.data);
      },
    });

  return (
    <Page
      title="Upload Product"
      description="It goes on sale at once, unless you keep it as a draft."
      width="medium"
    >
      {lastDraft && (
        <p role="status" className="alert alert-success text-break">
          {lastDraft.title} is saved as a draft. A super admin can put it on sale from Manage Products.
        </p>
      )}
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
