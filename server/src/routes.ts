import { addressRoutes } from './addresses/routes';
import { cartRoutes } from './carts/routes';
import { categoryRoutes } from './catalog/category-routes';
import { productRoutes } from './catalog/product-routes';
import type { Route } from './http/route';
import { mediaRoutes } from './media/routes';
import { openApiRoutes } from './openapi/routes';
import { orderRoutes } from './orders/routes';
import { pageRoutes } from './page/routes';
import { releaseFileRoutes } from './releases/file-routes';
import { previewRoutes } from './releases/preview-routes';
import { releaseRoutes } from './releases/routes';
import { shopRoutes } from './shop/routes';
import { userRoutes } from './users/routes';
import { wishlistRoutes } from './wishlist/routes';

const TOPICS: Route[] = [
  ...shopRoutes,
  ...userRoutes,
  ...addressRoutes,
  ...categoryRoutes,
  ...productRoutes,
  ...cartRoutes,
  ...orderRoutes,
  ...wishlistRoutes,
  ...mediaRoutes,
  ...releaseRoutes,
  ...previewRoutes,
  ...releaseFileRoutes,
  ...pageRoutes,
];

/** Everything that the server answers. */
export const ROUTES: Route[] = [...TOPICS, ...openApiRoutes(TOPICS)];
