import { shortAddressSchema } from '@haat/shared-contracts/addresses/inputs';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Form } from '../forms/form';
import { serve } from '../testing/stand-in-server';
import { renderPage } from '../testing/stand-in-shell';
import { BLANK_ADDRESS, ShortAddressFields } from './short-address-fields';

const valueOf = (label: string) => screen.getByLabelText<HTMLInputElement>(label).value;
const expectPlace = (city: string, state: string) =>
  waitFor(() => expect([valueOf('City'), valueOf('State')]).toEqual([city, state]));

async function enter(label: string, text: string) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.paste(text);
}

function open(initialValues = BLANK_ADDRESS) {
  serve({
    'GET /api/pin-codes/411001': { data: { city: 'Pune', state: 'Maharashtra' } },
    'GET /api/pin-codes/682001': { data: { city: 'Ernakulam', state: 'Kerala' } },
    'GET /api/pin-codes/411999': { data: { city: '', state: 'Maharashtra' } },
    'GET /api/pin-codes/110001': { status: 500 },
  });
  renderPage(
    <Form schema={shortAddressSchema} initialValues={initialValues} onSubmit={async () => undefined}>
      <ShortAddressFields />
    </Form>,
  );
}

test('a corrected PIN code corrects the city and state that it filled in', async () => {
  open();
  await enter('Pin Code', '682 001');
  await expectPlace('Ernakulam', 'Kerala');
  await enter('Pin Code', '411001');
  await expectPlace('Pune', 'Maharashtra');
  await enter('Pin Code', '411999');
  await expectPlace('', 'Maharashtra');
  expect(screen.getByLabelText('Pin Code')).toHaveAccessibleDescription('Please type your city and state.');
});

test('a city that was entered stays', async () => {
  open();
  await enter('City', 'Kochi');
  await enter('Pin Code', '682001');
  await expectPlace('Kochi', 'Kerala');
});

test("a saved address's city is replaced when its PIN code changes", async () => {
  open({ ...BLANK_ADDRESS, pinCode: '682001', city: 'Kochi', state: 'Kerala' });
  await enter('Pin Code', '411001');
  await expectPlace('Pune', 'Maharashtra');
});

test('a failed look-up asks for the city, and is no error', async () => {
  open();
  await enter('Pin Code', '110001');
  await screen.findByText('Please type your city and state.');
  expect(screen.getByLabelText('Pin Code')).toBeValid();
});
