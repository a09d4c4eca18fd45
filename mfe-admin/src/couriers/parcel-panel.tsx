import { callApi } from '@haat/shared-contracts/browser/http';
import { setParcelState } from '@haat/shared-contracts/couriers/calls';
import { parcelStateSchema } from '@haat/shared-contracts/couriers/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import {
  PARCEL_STATE_NAMES,
  PARCEL_STATES,
  type ParcelState,
} from '@haat/shared-contracts/orders/parcel-state';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { TrackingNumber } from '@haat/shared-ui/orders/tracking-number';
import type { ReactNode } from 'react';
import { useOrderChange } from '../orders/change-order';
import type { Edit } from '../use-change';
import { useMay } from '../use-may';

const OPTIONS = PARCEL_STATES.map((state) => ({ _id: state, name: PARCEL_STATE_NAMES[state] }));

/** An order's link to the courier, and while it is dispatched, the state of its parcel. */
export function ParcelPanel({ order }: { order: Order }): ReactNode {
  const may = useMay();
  const save = useOrderChange(
    'Unable to update the parcel',
    (edit: Edit<{ parcelState: ParcelState | '' }>) =>
      callApi(setParcelState, { params: { orderId: order._id }, ...edit }),
  );
  const editable = order.orderStatus === 'Dispatched' && may(setParcelState);
  if (!editable && !order.trackingUrl) return null;
  return (
    <Panel title="Parcel">
      {order.trackingUrl && (
        <p className={editable ? 'text-break' : 'text-break mb-0'}>
          Track <TrackingNumber {...order} />
        </p>
      )}
      {editable && (
        <Form
          schema={parcelStateSchema}
          initialValues={{ parcelState: order.parcelState ?? '' }}
          basedOn={{ parcelState: order.parcelState ?? null }}
          onSubmit={({ parcelState }, _, basedOn) => save.mutateAsync({ body: { parcelState }, basedOn })}
        >
          <SelectField
            name="parcelState"
            label="Parcel State"
            placeholder="On Its Way"
            options={OPTIONS}
            hint={
              order.parcelState === 'lost' ? 'Cancelling the order will not restock its goods.' : undefined
            }
          />
          <SubmitButton variant="outline-secondary" className="w-100 mt-1">
            Save Parcel State
          </SubmitButton>
        </Form>
      )}
    </Panel>
  );
}
