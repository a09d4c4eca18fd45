import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { register } from '@haat/shared-contracts/users/calls';
import {
  passwordHint,
  registrationFormSchema,
  type RegisterInput,
} from '@haat/shared-contracts/users/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { bus } from '../bus';
import { AuthLayout } from './auth-layout';
import { useAuthState, type AuthState } from './auth-state';
import { EmailField } from './email-field';

function HasAccount(state: AuthState): ReactNode {
  return (
    <p className="alert alert-warning text-break" role="alert">
      {state.email} already has an account.{' '}
      <Link to={PATHS.login} state={state}>
        Log in to it
      </Link>
      , or{' '}
      <Link to={PATHS.forgotPassword} state={state}>
        reset its password
      </Link>
      .
    </p>
  );
}

export default function RegisterPage(): ReactNode {
  const { name, accounts } = shopFacts().store;
  const { returnTo } = useAuthState();
  const navigate = useNavigate();
  const registration = useMutation({
    mutationFn: (body: RegisterInput) => callApi(register, { body }),
    gcTime: 0,
    meta: { failureNotice: true },
    onSuccess: ({ msg }) => bus.send('notice:show', { kind: 'success', text: msg }),
  });
  const isTaken = registration.error instanceof CallError && registration.error.status === 409;
  usePageTitle('Register');

  async function submit(person: RegisterInput): Promise<void> {
    const state: AuthState = { returnTo, email: person.email };
    // This callback does not run once the page has unmounted, so a user who has left is not redirected.
    await registration.mutateAsync(person, { onSuccess: () => void navigate(PATHS.login, { state }) });
  }

  return (
    <AuthLayout
      title="Register Here!"
      banner={{ title: 'Create Account', text: `Join us in just moments with ${name}` }}
    >
      <Form
        schema={registrationFormSchema(accounts)}
        initialValues={{ username: '', email: '', password: '' }}
        onSubmit={submit}
      >
        <TextField name="username" label="Username" autoComplete="name" />
        <EmailField />
        <PasswordField
          name="password"
          label="Password"
          autoComplete="new-password"
          hint={passwordHint(accounts)}
        />
        {isTaken && <HasAccount returnTo={returnTo} email={registration.variables?.email} />}
        <SubmitButton className="w-100 mt-1">Register</SubmitButton>
      </Form>
      <Link to={PATHS.login} state={{ returnTo }} className="btn btn-outline-secondary w-100 my-3">
        Let&apos;s Login
      </Link>
    </AuthLayout>
  );
}
