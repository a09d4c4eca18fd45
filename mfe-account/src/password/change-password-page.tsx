import { useNavigate } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { newPasswordFormSchema, passwordHint, type PasswordInput } from '@haat/shared-contracts/users/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useChangePassword } from './change-password';

export default function ChangePasswordPage(): ReactNode {
  const { user } = useSession();
  const { accounts } = shopFacts().store;
  const change = useChangePassword();
  const navigate = useNavigate();

  const submit = ({ password }: PasswordInput): Promise<unknown> =>
    change.mutateAsync(password, { onSuccess: (reply) => reply && void navigate(SHOP_PATH) });

  return (
    <Page
      title="Password Management"
      description="A new password logs you out on your other devices."
      width="narrow"
    >
      <Panel>
        <Form
          schema={newPasswordFormSchema(accounts)}
          initialValues={{ password: '', confirmPassword: '' }}
          onSubmit={submit}
        >
          {/* Tells a password manager whose password this is. */}
          <input type="email" autoComplete="username" value={user?.email ?? ''} readOnly hidden />
          <PasswordField
            name="password"
            label="New Password"
            autoComplete="new-password"
            hint={passwordHint(accounts)}
          />
          <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
          <SubmitButton className="w-100 mt-2">Update</SubmitButton>
        </Form>
      </Panel>
    </Page>
  );
}
