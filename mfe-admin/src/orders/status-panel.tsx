import { callApi } from '@haat/shared-contracts/browser/http';
import { changeOrderStatus, setOrderTracking } from '@haat/shared-contracts/orders/calls';
import {
  orderStatusSchema,
  type StatusInput,
  type TrackingInput,
} from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { Field } from '@haat/shared-ui/forms/field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import type { ReactNode } from 'react';
import FormSelect from 'react-bootstrap/FormSelect';
import type { Edit } from '../use-change';
import { useOrderChange } from './change-order';
import { StatusOptions } from './status-options';
import { useStatusQuestion } from './use-status-question';

type Shown = Pick<Order, 'orderStatus' | 'courier' | 'trackingNumber'>;

export function StatusPanel({ details: { order, sent } }: { details: OrderDetails }): ReactNode {
  const question = useStatusQuestion(order);
  const saved: Shown = {
    orderStatus: order.orderStatus,
    courier: order.courier,
    trackingNumber: order.trackingNumber,
  };
  const { final } = STATUS_RULES[order.orderStatus];
  const params = { orderId: order._id };
  const failure = 'Unable to update the order';
  const setTracking = useOrderChange(failure, (edit: Edit<TrackingInput>) =>
    callApi(setOrderTracking, { params, ...edit }),
  );
  const setStatus = useOrderChange(failure, (edit: Edit<StatusInput>) =>
    callApi(changeOrderStatus, { params, ...edit }),
  );

  async function save(body: StatusInput, basedOn: Shown): Promise<unknown> {
    const { orderStatus, ...tracking } = body;
    if (final || orderStatus === basedOn.orderStatus)
      return setTracking.mutateAsync({ body: tracking, basedOn });
    if (!(await question.confirm(basedOn.orderStatus, orderStatus))) return false;
    return setStatus.mutateAsync({ body, basedOn });
  }

  return (
    <Panel title="Status and Tracking">
      <Form
        schema={orderStatusSchema}
        initialValues={saved}
        basedOn={saved}
        onSubmit={(input, _, basedOn) => save(input, basedOn as Shown)}
      >
        <Field name="orderStatus" label="Order Status" hint={final ? 'Delivered is final.' : undefined}>
          {(control) => (
            <FormSelect {...control} value={final ? order.orderStatus : control.value} disabled={final}>
              <StatusOptions from={order.orderStatus} canReject={sent} />
            </FormSelect>
          )}
        </Field>
        <TextField name="courier" label="Courier" />
        <TextField
          name="trackingNumber"
          label="Tracking Number"
          autoComplete="off"
          spellCheck={false}
          hint="Set before or with the dispatch, both go in its mail."
        />
        <SubmitButton className="w-100 mt-1">Update</SubmitButton>
      </Form>
      {question.dialog}
    </Panel>
  );
}
