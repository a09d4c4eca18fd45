import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { CallError } from '@haat/shared-contracts/browser/http';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { object } from 'yup';
import { aUser, setUser } from '../testing/stand-in-shell';
import { Form, SubmitButton } from './form';
import { TextField } from './text-field';

const schema = object({ city: requiredText('City', 20), street: requiredText('Street', 20) });
const SAVED = { city: 'Nashik', street: 'Main Road' };
const MOVED = { ...SAVED, city: 'Kochi' };

const form = (saved, onSubmit = jest.fn()) => (
  <Form schema={schema} initialValues={saved} basedOn={saved} onSubmit={onSubmit}>
    <TextField name="city" label="City" />
    <TextField name="street" label="Street" />
    <SubmitButton>Save</SubmitButton>
  </Form>
);
const field = (label) => screen.getByLabelText(label);
const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

beforeEach(() => setUser(aUser()));

test('an untouched form follows the saved values', () => {
  render(form(SAVED)).rerender(form(MOVED));
  expect(field('City')).toHaveValue('Kochi');
});

test('a stale save shows what changed, keeps both edits, and is then based on the new values', async () => {
  const changes = [{ field: 'city', was: 'Nashik', now: 'Kochi' }];
  const onSubmit = jest.fn().mockRejectedValueOnce(new CallError('Stale', 409, { reason: 'stale', changes }));
  const { rerender } = render(form(SAVED, onSubmit));
  await userEvent.type(field('Street'), ' East');
  rerender(form(MOVED, onSubmit));
  await save();
  expect(await screen.findByRole('alert')).toHaveTextContent('City was Nashik, and is now Kochi');
  await waitFor(() => expect(field('City')).toHaveValue('Kochi'));
  await save();
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
  expect(onSubmit.mock.calls.map(([input, , basedOn]) => [input, basedOn])).toEqual([
    [{ city: 'Nashik', street: 'Main Road East' }, SAVED],
    [{ city: 'Kochi', street: 'Main Road East' }, MOVED],
  ]);
});

test('a second save is based on the first', async () => {
  const onSubmit = jest.fn(async (input) => view.rerender(form(input, onSubmit)));
  const view = render(form(SAVED, onSubmit));
  await userEvent.type(field('Street'), ' 1{Enter}');
  await waitFor(() => expect(screen.getByRole('button')).not.toHaveAttribute('aria-disabled'));
  await userEvent.type(field('Street'), '2{Enter}');
  await waitFor(() => expect(onSubmit).toHaveBeenCalledTimes(2));
  expect(onSubmit.mock.calls[1][2]).toEqual({ city: 'Nashik', street: 'Main Road 1' });
});

describe('a form that was left half filled', () => {
  beforeEach(async () => {
    const { unmount } = render(form(SAVED));
    await userEvent.type(field('Street'), ' East');
    unmount();
  });

  test('comes back, still based on what it began from, and is gone once saved', async () => {
    const onSubmit = jest.fn();
    const { unmount } = render(form(MOVED, onSubmit));
    expect(field('Street')).toHaveValue('Main Road East');
    await save();
    await waitFor(() => expect(screen.queryByRole('status')).toBeNull());
    expect(onSubmit.mock.calls[0][2]).toEqual(SAVED);
    unmount();
    render(form(SAVED));
    expect(field('Street')).toHaveValue('Main Road');
  });

  test('can be discarded', async () => {
    const { unmount } = render(form(MOVED));
    await userEvent.click(screen.getByRole('button', { name: 'Discard' }));
    expect([field('City').value, field('Street').value]).toEqual(['Kochi', 'Main Road']);
    unmount();
    render(form(MOVED));
    expect(field('Street')).toHaveValue('Main Road');
  });

  test('is not shown to another user', () => {
    setUser(aUser({ _id: 'b'.repeat(24) }));
    render(form(SAVED));
    expect(field('Street')).toHaveValue('Main Road');
  });
});

test('a password is never stored', async () => {
  render(
    <Form schema={object()} initialValues={{ password: '' }} onSubmit={jest.fn()}>
      <TextField name="password" label="Password" />
    </Form>,
  );
  await userEvent.type(field('Password'), 'Secret1!');
  expect(JSON.stringify(sessionStorage)).not.toContain('Secret1!');
});
