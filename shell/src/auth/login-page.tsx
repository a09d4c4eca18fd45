import type { CallError } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import type { CodeNeeded } from '@haat/shared-contracts/two-step/two-step';
import { loginSchema, type LoginInput } from '@haat/shared-contracts/users/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { logIn } from '../session/log-in';
import { AuthLayout } from './auth-layout';
import { useAuthState } from './auth-state';
import { EmailField } from './email-field';

export default function LoginPage(): ReactNode {
  const { returnTo, email = '' } = useAuthState();
  const [codeStep, setCodeStep] = useState<ReactNode>();
  const login = useMutation({
    mutationFn: (credentials: LoginInput) =>
      logIn(credentials).catch(async (error: unknown) => {
        if (((error as CallError).data as Partial<CodeNeeded> | null)?.reason !== 'two-step') throw error;
        const { default: CodeStep } = await import(/* webpackChunkName: "code-step" */ './code-step');
        setCodeStep(<CodeStep credentials={credentials} onBack={() => setCodeStep(undefined)} />);
      }),
    gcTime: 0,
    meta: { failureNotice: true },
  });
  const banner = {
    title: `Ready to Dive Into ${shopFacts().store.name}?`,
    text: 'Securely access your account now',
  };
  usePageTitle('Login');
  return (
    <AuthLayout title="Welcome Back!" subtitle="Login Here" banner={banner}>
      {codeStep ?? (
        <Form
          schema={loginSchema}
          initialValues={{ email, password: '' }}
          onSubmit={(input) => login.mutateAsync(input)}
        >
          {({ values }) => (
            <>
              <EmailField />
              <PasswordField name="password" label="Password" autoComplete="current-password" />
              <SubmitButton className="w-100 mt-1">Login</SubmitButton>
              <Link to={PATHS.register} state={{ returnTo }} className="btn btn-outline-secondary w-100 mt-3">
                Register New
              </Link>
              <Link
                to={PATHS.forgotPassword}
                state={{ returnTo, email: values.email }}
                className="btn btn-link w-100 my-1"
              >
                Forgot your password?
              </Link>
            </>
          )}
        </Form>
      )}
    </AuthLayout>
  );
}
