import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { CallError } from '@haat/shared-contracts/browser/http';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { object } from 'yup';
import { Form, SubmitButton } from './form';
import { TextField } from './text-field';

const schema = object({ city: requiredText('City', 20), state: requiredText('State', 20) });

function show(onSubmit, initialValues = { city: ' Pune ', state: 'Maharashtra' }) {
  render(
    <Form schema={schema} initialValues={initialValues} onSubmit={onSubmit}>
      <TextField name="city" label="City" />
      <TextField name="state" label="State" />
      <SubmitButton>Save</SubmitButton>
    </Form>,
  );
  return screen.getByRole('button', { name: 'Save' });
}

test('sends the values as the schema casts them, once, however often it is submitted meanwhile', async () => {
  const onSubmit = jest.fn(() => new Promise(() => undefined));
  const save = show(onSubmit);
  fireEvent.submit(save.form);
  fireEvent.submit(save.form);
  await waitFor(() => expect(onSubmit).toHaveBeenCalled());
  await userEvent.type(screen.getByLabelText('City'), '{Enter}');
  await userEvent.click(save);
  expect(onSubmit.mock.calls.map(([values]) => values)).toEqual([{ city: 'Pune', state: 'Maharashtra' }]);
});

test('moves the focus to the first mistake, and sends nothing', async () => {
  const onSubmit = jest.fn();
  await userEvent.click(show(onSubmit, { city: 'Pune', state: ' ' }));
  await waitFor(() =>
    expect(screen.getByLabelText('State')).toHaveAccessibleDescription('State is required'),
  );
  expect(screen.getByLabelText('State')).toHaveFocus();
  expect(onSubmit).not.toHaveBeenCalled();
});

test('keeps what was typed after a failed call, and can be sent again', async () => {
  const onSubmit = jest.fn().mockRejectedValue(new CallError('No reply', null));
  const save = show(onSubmit);
  await userEvent.type(screen.getByLabelText('City'), 'East{Enter}');
  await waitFor(() => expect(onSubmit).toHaveBeenCalledTimes(1));
  await waitFor(() => expect(save).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(save);
  await waitFor(() => expect(onSubmit).toHaveBeenCalledTimes(2));
  expect(screen.getByLabelText('City')).toHaveValue(' Pune East');
});
