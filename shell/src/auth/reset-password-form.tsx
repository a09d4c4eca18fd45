import { callApi, reasonOf } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { resetPassword } from '@haat/shared-contracts/users/calls';
import { newPasswordFormSchema, passwordHint } from '@haat/shared-contracts/users/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { bus } from '../bus';
import { endSession } from '../session/log-out';
import type { AuthState } from './auth-state';

interface ResetPasswordFormProps {
  token: string;
  /** Of the account that the link belongs to. */
  email: string;
  onFailure: () => void;
}

export function ResetPasswordForm({ token, email, onFailure }: ResetPasswordFormProps): ReactNode {
  const { user } = useSession();
  const navigate = useNavigate();
  const limits = shopFacts().store.accounts;
  const reset = useMutation({
    mutationFn: (password: string) => callApi(resetPassword, { body: { token, password } }),
    gcTime: 0,
    onSuccess: ({ msg }) => bus.send('notice:show', { kind: 'success', text: msg }),
    onError: onFailure,
  });

  function toLogin(): void {
    void navigate(PATHS.login, { replace: true, state: { email } satisfies AuthState });
    if (user) endSession({ deliberate: false });
  }

  return (
    <Form
      schema={newPasswordFormSchema(limits)}
      initialValues={{ password: '', confirmPassword: '' }}
      draft={false}
      onSubmit={({ password }) => reset.mutateAsync(password, { onSuccess: toLogin })}
    >
      <p className="text-break">
        Choose a new password for <strong>{email}</strong>.
        {user && user.email !== email && ` That also logs ${user.username} out of this browser.`}
      </p>
      {reset.error && (
        <p className="alert alert-warning" role="alert">
          {reasonOf(reset.error)}
        </p>
      )}
      {/* Tells a password manager whose password this is. */}
      <input type="email" autoComplete="username" value={email} readOnly hidden />
      <PasswordField
        name="password"
        label="New Password"
        autoComplete="new-password"
        hint={passwordHint(limits)}
      />
      <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
      <SubmitButton className="w-100 mt-1 mb-3">Reset Password</SubmitButton>
    </Form>
  );
}
