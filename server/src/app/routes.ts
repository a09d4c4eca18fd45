import { addressRoutes } from '../core/addresses/routes';
import { auditRoutes } from '../core/audit/routes';
import { buyerRoutes } from '../sales/buyers/routes';
import { cartRoutes } from '../sales/carts/routes';
import { categoryRoutes } from '../catalog/categories/routes';
import { productRoutes } from '../catalog/products/routes';
import { dashboardRoutes } from '../sales/dashboard/routes';
import { productFeedRoute } from '../catalog/export/product-feed';
import { productExportRoutes } from '../catalog/export/routes';
import { orderExportRoutes } from '../sales/export/routes';
import { confirmationRoutes } from '../sales/orders/confirmation/routes';
import { guestRoutes } from '../sales/orders/guests/routes';
import { fulfilmentRoutes } from '../sales/orders/fulfilment/routes';
import type { Route } from '../platform/routing/route';
import { collectionRoutes } from '../catalog/collections/routes';
import { saleRoutes } from '../catalog/sale-prices/routes';
import { homeRoutes } from '../catalog/home/routes';
import { importRoutes } from '../catalog/import/routes';
import { integrationRoutes } from '../core/integrations/routes';
import { invoiceRoutes } from '../sales/invoices/routes';
import { packingRoutes } from '../sales/packing/routes';
import { taxReturnRoutes } from '../sales/tax-returns/routes';
import { mailRoutes } from '../core/mail/routes';
import { messageRoutes } from '../core/messages/routes';
import { mediaRoutes } from '../core/media/routes';
import { openApiRoutes } from '../platform/openapi/routes';
import { offerRoutes } from '../sales/offers/routes';
import { quoteRoutes } from '../sales/pricing/routes';
import { orderRoutes } from '../sales/orders/routes';
import { pageRoutes } from '../web/page/routes';
import { refundRoutes } from '../sales/refunds/routes';
import { releaseFileRoutes } from '../web/releases/file-routes';
import { previewRoutes } from '../web/releases/preview-routes';
import { releaseRoutes } from '../web/releases/routes';
import { returnRoutes } from '../sales/returns/routes';
import { staffOrderRoutes } from '../sales/orders/staff-orders/routes';
import { reviewRoutes } from '../sales/reviews/routes';
import { searchRoutes } from '../catalog/search/routes';
import { shopHealthRoutes } from '../ops/health/routes';
import { healthRoutes } from './health-route';
import { settingsRoutes } from '../core/settings/routes';
import { userRoutes } from '../core/users/routes';
import { twoStepRoutes } from '../core/users/two-step/routes';
import { wishlistRoutes } from '../catalog/wishlist/routes';
import { cashRoutes } from '../sales/cash/routes';
import { courierRoutes } from '../sales/couriers/routes';

const TOPICS: Route[] = [
  ...healthRoutes,
  ...userRoutes,
  ...twoStepRoutes,
  ...addressRoutes,
  ...categoryRoutes,
  ...productRoutes,
  ...searchRoutes,
  ...collectionRoutes,
  ...saleRoutes,
  ...homeRoutes,
  ...importRoutes,
  ...productExportRoutes,
  productFeedRoute,
  ...orderExportRoutes,
  ...cartRoutes,
  ...offerRoutes,
  ...quoteRoutes,
  ...orderRoutes,
  ...fulfilmentRoutes,
  ...courierRoutes,
  ...cashRoutes,
  ...buyerRoutes,
  ...staffOrderRoutes,
  ...returnRoutes,
  ...guestRoutes,
  ...confirmationRoutes,
  ...refundRoutes,
  ...invoiceRoutes,
  ...taxReturnRoutes,
  ...packingRoutes,
  ...reviewRoutes,
  ...dashboardRoutes,
  ...shopHealthRoutes,
  ...settingsRoutes,
  ...mailRoutes,
  ...messageRoutes,
  ...auditRoutes,
  ...integrationRoutes,
  ...wishlistRoutes,
  ...mediaRoutes,
  ...releaseRoutes,
  ...previewRoutes,
  ...releaseFileRoutes,
  ...pageRoutes,
];

/** Everything that the server answers. */
export const ROUTES: Route[] = [...TOPICS, ...openApiRoutes(TOPICS)];
