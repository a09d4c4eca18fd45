import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';

/** An id that screens show as five of that digit. */
export const idOf = (digit: number) => String(digit).repeat(24);

export function aLine(digit: number, fields: Partial<OrderLine> = {}): OrderLine {
  const product = { _id: idOf(digit), title: `Kurta ${digit}`, imageUrl: '' };
  const goods = { brand: 'Testware', categoryName: 'Fashion', variant: idOf(digit), options: {}, sku: null };
  const price = { count: 2, price: 100, taxRate: 5, taxIncluded: false, discount: 0, tax: 10, amount: 210 };
  return { ...product, product, ...goods, ...price, ...fields };
}

export function anOrder(digit: number, fields: Partial<Order> = {}): Order {
  const now = '2026-01-01T00:00:00.000Z';
  const street = { flat: '4B', landmark: 'By the tank', street: 'Temple Street', city: 'Madurai' };
  const region = { state: 'Tamil Nadu', country: 'India', pinCode: '625001' };
  return {
    _id: idOf(digit),
    products: [aLine(1)],
    total: 200,
    subtotal: 200,
    tax: 10,
    ...{ discount: 0, delivery: 0, codFee: 0, chargesTax: 0, roundOff: 0 },
    grandTotal: 210,
    paymentType: 'COD',
    orderStatus: 'Order Placed',
    orderBy: { _id: 'a'.repeat(24), username: 'Test Shopper' },
    shippingAddress: { name: '', mobile: '9876543210', ...street, ...region },
    courier: '',
    trackingNumber: '',
    createdAt: now,
    updatedAt: now,
    __v: 0,
    ...fields,
  };
}
