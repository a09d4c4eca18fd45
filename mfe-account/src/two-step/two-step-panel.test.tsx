import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { TwoStepPanel } from './two-step-panel';

test('a recovery code that was typed and not sent is not kept', async () => {
  serve({ 'GET /api/two-step': { data: { on: true, recoveryCodesLeft: 8 } } });
  renderPage(<TwoStepPanel />, { user: aUser({ isAdmin: true }) });

  await userEvent.click(await screen.findByRole('button', { name: 'Turn Off' }));
  await userEvent.type(screen.getByLabelText('Code'), 'abcd-efgh');
  await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  await userEvent.click(screen.getByRole('button', { name: 'Turn Off' }));

  expect(screen.getByLabelText('Code')).toHaveValue('');
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('abcd-efgh');
});
