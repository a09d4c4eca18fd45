import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';

export function expectIn(region: string, text: string | RegExp): Promise<void> {
  return waitFor(() => expect(screen.getByRole('region', { name: region })).toHaveTextContent(text));
}

/** Waits for the button to be enabled, as Place Order is not when its page arrives. */
export async function press(name: string): Promise<void> {
  await waitFor(() => expect(screen.getByRole('button', { name })).toBeEnabled(), { timeout: 5000 });
  await userEvent.click(screen.getByRole('button', { name }));
}
