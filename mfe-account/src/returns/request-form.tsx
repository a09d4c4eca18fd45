import { wholeNumber } from '@haat/shared-contracts/api/input-fields';
import { callApi, reasonOf } from '@haat/shared-contracts/browser/http';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Order } from '@haat/shared-contracts/orders/order';
import { requestReturn } from '@haat/shared-contracts/returns/calls';
import { describeChoice } from '@haat/shared-contracts/returns/describe-request';
import { returnRequestInputSchema, type ReturnRequestInput } from '@haat/shared-contracts/returns/inputs';
import { RETURN_REASONS, type RequestKind } from '@haat/shared-contracts/returns/names';
import type { OrderReturns } from '@haat/shared-contracts/returns/return-request';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { mixed, object, string, ValidationError, type AnyObjectSchema, type Schema } from 'yup';
import { bus } from '../bus';
import { sendPhoto, useRequestChange } from './change-request';
import { PhotoInput } from './photo-input';

type Returnable = OrderReturns['returnable'][number];
type Values = Record<string, unknown>;

interface RequestFormProps {
  order: Order;
  kind: RequestKind;
  lines: Returnable[];
  onClose: () => void;
}

const REASONS = RETURN_REASONS.map((name) => ({ _id: name, name }));
const RETURN_IT = 'return';
const detailsSchema = returnRequestInputSchema.omit(['lines']);

const choiceField = ({ variant }: Returnable): string => `choice${variant}`;
const countField = ({ variant }: Returnable): string => `count${variant}`;

function chosenLines(lines: Returnable[], values: Values): ReturnRequestInput['lines'] {
  return lines.flatMap((line) => {
    const choice = values[choiceField(line)];
    if (typeof choice !== 'string' || choice === '') return [];
    const count = Number(values[countField(line)]);
    return { variant: line.variant, count, ...(choice !== RETURN_IT && { exchangeFor: choice }) };
  });
}

/** The count of a line that is kept is hidden, so it is not checked. */
function countSchema(line: Returnable): Schema {
  const count = wholeNumber('How Many', 1, line.count).required('How Many is required');
  return mixed().when(choiceField(line), ([choice], unchecked) => (choice ? count : unchecked));
}

function formSchema(kind: RequestKind, lines: Returnable[]): AnyObjectSchema {
  const lineSchemas = Object.fromEntries(
    lines.flatMap((line): [string, Schema][] => [
      [choiceField(line), string()],
      [countField(line), countSchema(line)],
    ]),
  );
  return object(lineSchemas)
    .concat(detailsSchema)
    .test(
      (values) =>
        chosenLines(lines, values).length > 0 ||
        new ValidationError(`Choose what to ${kind}`, values, lines.map(choiceField)[0]),
    );
}

function LineFields(props: {
  order: Order;
  kind: RequestKind;
  line: Returnable;
  chosen: boolean;
}): ReactNode {
  const { order, kind, line, chosen } = props;
  const bought = order.products.find(({ variant }) => variant === line.variant);
  const name = bought ? lineName(bought.title, bought.options) : '';
  const exchanges = line.exchangeChoices.map((choice) => ({
    _id: choice.variant,
    name: describeChoice(choice),
  }));
  return (
    <>
      <SelectField
        name={choiceField(line)}
        label={kind === 'exchange' ? `Exchange ${name} for` : name}
        className="text-break"
        placeholder="Keep it"
        options={kind === 'exchange' ? exchanges : [{ _id: RETURN_IT, name: 'Return it' }]}
      />
      {chosen && line.count > 1 && (
        <TextField
          name={countField(line)}
          label="How Many"
          hint={`Up to ${line.count}`}
          inputMode="numeric"
        />
      )}
    </>
  );
}

export function RequestForm({ order, kind, lines, onClose }: RequestFormProps): ReactNode {
  const [photo, setPhoto] = useState<File>();
  const send = useRequestChange('Unable to send the request', async (body: ReturnRequestInput) => {
    const reply = await callApi(requestReturn, { params: { orderId: order._id }, body });
    if (reply && photo) {
      // A failed upload does not undo the request, whose panel then offers Add a Photo.
      await sendPhoto(reply.data, photo).catch((error: unknown) =>
        bus.send('notice:show', { kind: 'error', text: `The photo was not added. ${reasonOf(error)}` }),
      );
    }
    return reply;
  });
  const hasRefund = (values: Values): boolean =>
    kind === 'return' ||
    lines.some((line) =>
      line.exchangeChoices.some(
        ({ variant, difference }) => variant === values[choiceField(line)] && difference < 0,
      ),
    );
  const initialValues: Values = { reason: '', note: '', upiId: '' };
  for (const line of lines) {
    initialValues[choiceField(line)] = kind === 'return' && lines.length === 1 ? RETURN_IT : '';
    initialValues[countField(line)] = '1';
  }
  return (
    <Form
      schema={formSchema(kind, lines)}
      initialValues={initialValues}
      draftKey={kind}
      onSubmit={(values: Values) => {
        const { reason, note, upiId } = detailsSchema.cast(values);
        return send.mutateAsync({ lines: chosenLines(lines, values), reason, note, upiId }).then(onClose);
      }}
    >
      {({ values }) => (
        <>
          {lines.map((line) => (
            <LineFields
              key={line.variant}
              {...{ order, kind, line }}
              chosen={Boolean(values[choiceField(line)])}
            />
          ))}
          <SelectField name="reason" label="Reason" placeholder="Choose a reason" options={REASONS} />
          <TextField name="note" label="Details (optional)" rows={2} />
          <PhotoInput label="Photo (optional)" onChosen={setPhoto} />
          {(hasRefund(values) || values.upiId !== '') && (
            <TextField
              name="upiId"
              label="UPI ID for the Refund"
              hint="Such as name@bank. Without one, the shop will ask how to pay you."
              inputMode="email"
              autoCapitalize="none"
              spellCheck={false}
            />
          )}
          <div className="d-flex gap-2">
            <SubmitButton className="flex-grow-1">Send Request</SubmitButton>
            <button type="button" className="btn btn-outline-secondary" onClick={onClose}>
              Close
            </button>
          </div>
        </>
      )}
    </Form>
  );
}
