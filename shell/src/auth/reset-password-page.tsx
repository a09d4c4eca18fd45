import type { Reply } from '@haat/shared-contracts/api';
import { callAsVisitor, reasonOf } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { newPasswordFormSchema, passwordHint } from '@haat/shared-contracts/schemas/user';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { bus } from '../bus';
import { AuthLayout } from './auth-layout';
import type { AuthState } from './auth-state';

const BANNER = { title: 'Almost There', text: 'Choose a password that you use nowhere else' };
const CUT_SHORT = 'This link is incomplete. Open it from the mail again, or ask for a new one.';

export default function ResetPasswordPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const limits = shopFacts().store.accounts;
  const reset = useMutation({
    mutationFn: (password: string) =>
      callAsVisitor<Reply<{ email: string }>>({
        method: 'POST',
        url: '/api/users/reset-password',
        data: { token, password },
      }),
    gcTime: 0,
    onSuccess: ({ msg }) => bus.send('notice:show', { kind: 'success', text: msg }),
  });
  usePageTitle('Reset Password');

  function toLogin({ data }: Reply<{ email: string }>): void {
    void navigate(PATHS.login, { replace: true, state: { email: data.email } satisfies AuthState });
  }

  const problem = token ? reset.error && reasonOf(reset.error) : CUT_SHORT;
  return (
    <AuthLayout title="Reset Password" banner={BANNER}>
      {problem && (
        <p className="alert alert-warning" role="alert">
          {problem}
        </p>
      )}
      {token && (
        <Form
          schema={newPasswordFormSchema(limits)}
          initialValues={{ password: '', confirmPassword: '' }}
          onSubmit={({ password }) => reset.mutateAsync(password, { onSuccess: toLogin })}
        >
          <PasswordField
            name="password"
            label="New Password"
            autoComplete="new-password"
            hint={passwordHint(limits)}
          />
          <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
          <SubmitButton className="w-100 mt-1">Reset Password</SubmitButton>
        </Form>
      )}
      <Link to={PATHS.forgotPassword} className="btn btn-outline-secondary w-100 my-3">
        Ask for a New Link
      </Link>
    </AuthLayout>
  );
}
