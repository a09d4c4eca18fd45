import { Link } from '@haat/shared-contracts/browser/router';
import { editProductPath } from '@haat/shared-contracts/paths';
import type { ProductDetailsProps } from '@haat/shared-contracts/slots';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';

export default function EditProductWidget({ productId }: Pick<ProductDetailsProps, 'productId'>): ReactNode {
  return (
    <Link to={editProductPath(productId)} className="btn btn-outline-secondary btn-sm">
      <Pencil size={16} />
      Edit this product
    </Link>
  );
}
