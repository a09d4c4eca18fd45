import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { PATHS } from '@haat/shared-contracts/paths';

/** The date is India's already, so the browser's own zone must not move it. */
export function dayName(date: string): string {
  return new Date(date).toLocaleDateString('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

export function ordersPath(filters: { status?: OrderStatus; from?: string; to?: string }): string {
  return `${PATHS.manageOrders}?${new URLSearchParams(filters).toString()}`;
}
