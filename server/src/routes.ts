import { addressRoutes } from './addresses/routes';
import { auditRoutes } from './audit/routes';
import { cartRoutes } from './carts/routes';
import { categoryRoutes } from './catalog/category-routes';
import { productRoutes } from './catalog/product-routes';
import { dashboardRoutes } from './dashboard/routes';
import { exportRoutes } from './exports/routes';
import { fulfilmentRoutes } from './fulfilment/routes';
import type { Route } from './http/route';
import { importRoutes } from './imports/routes';
import { invoiceRoutes } from './invoices/routes';
import { mailRoutes } from './mail/routes';
import { mediaRoutes } from './media/routes';
import { openApiRoutes } from './openapi/routes';
import { orderRoutes } from './orders/routes';
import { pageRoutes } from './page/routes';
import { releaseFileRoutes } from './releases/file-routes';
import { previewRoutes } from './releases/preview-routes';
import { releaseRoutes } from './releases/routes';
import { searchRoutes } from './search/routes';
import { shopRoutes } from './shop/routes';
import { storeRoutes } from './store/routes';
import { userRoutes } from './users/routes';
import { wishlistRoutes } from './wishlist/routes';

const TOPICS: Route[] = [
  ...shopRoutes,
  ...userRoutes,
  ...addressRoutes,
  ...categoryRoutes,
  ...productRoutes,
  ...searchRoutes,
  ...importRoutes,
  ...exportRoutes,
  ...cartRoutes,
  ...orderRoutes,
  ...fulfilmentRoutes,
  ...invoiceRoutes,
  ...mailRoutes,
  ...dashboardRoutes,
  ...storeRoutes,
  ...auditRoutes,
  ...wishlistRoutes,
  ...mediaRoutes,
  ...releaseRoutes,
  ...previewRoutes,
  ...releaseFileRoutes,
  ...pageRoutes,
];

/** Everything that the server answers. */
export const ROUTES: Route[] = [...TOPICS, ...openApiRoutes(TOPICS)];
