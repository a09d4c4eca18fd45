import type { Order } from '@haat/shared-contracts/entities';
import { ORDER_STATUSES, STATUS_RULES } from '@haat/shared-contracts/order-status';
import { orderStatusSchema, type StatusInput } from '@haat/shared-contracts/schemas/order';
import { Field } from '@haat/shared-ui/forms/field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useEffect, type ReactNode } from 'react';
import FormSelect from 'react-bootstrap/FormSelect';
import { useOrderChange } from './change-order';

/** Each field follows the order when that part of it changes, and otherwise stays as typed. */
function Follow({ name, value }: { name: string; value: string }): null {
  const { setFieldValue } = useFormikContext();
  useEffect(() => void setFieldValue(name, value, false), [name, value, setFieldValue]);
  return null;
}

export function StatusPanel({ order }: { order: Order }): ReactNode {
  const change = useOrderChange('Unable to update the order');
  const saved = {
    orderStatus: order.orderStatus,
    courier: order.courier,
    trackingNumber: order.trackingNumber,
  };
  const { final } = STATUS_RULES[order.orderStatus];
  const url = `/api/orders/${order._id}`;

  /** Sends only what was edited, so a page left open undoes nothing that another admin has done. */
  function save({ orderStatus, courier, trackingNumber }: StatusInput): Promise<unknown> {
    const tracking = {
      ...(courier !== saved.courier && { courier }),
      ...(trackingNumber !== saved.trackingNumber && { trackingNumber }),
    };
    return change.mutateAsync(
      orderStatus === saved.orderStatus
        ? { method: 'PUT', url: `${url}/tracking`, data: tracking }
        : { method: 'POST', url, data: { orderStatus, ...tracking } },
    );
  }

  return (
    <Panel title="Status and Tracking">
      <Form schema={orderStatusSchema} initialValues={saved} onSubmit={save}>
        {Object.entries(saved).map(([name, value]) => (
          <Follow key={name} name={name} value={value} />
        ))}
        <Field name="orderStatus" label="Order Status" hint={final ? 'Delivered is final.' : undefined}>
          {(control) => (
            <FormSelect {...control} disabled={final}>
              {ORDER_STATUSES.map((option) => (
                <option key={option}>{option}</option>
              ))}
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
    </Panel>
  );
}
