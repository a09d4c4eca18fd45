import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { Link } from '@haat/shared-contracts/browser/router';
import { downloadBookingSheet } from '@haat/shared-contracts/couriers/calls';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../use-may';

/** Takes ticked orders to the Couriers page, which makes their booking sheet. */
export function BookLink({ ids }: { ids: string[] }): ReactNode {
  const may = useMay();
  if (!may(downloadBookingSheet)) return null;
  return (
    <Link to={`${ADMIN_PATHS.couriers}?orders=${ids.join()}`} className="btn btn-outline-secondary">
      <Truck size={18} />
      Book
    </Link>
  );
}
