import type { Reply } from '@haat/shared-contracts/api';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { PATHS } from '@haat/shared-contracts/paths';
import { forgotPasswordSchema } from '@haat/shared-contracts/schemas/password-reset';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AuthLayout } from './auth-layout';
import { useAuthState } from './auth-state';
import { EmailField } from './email-field';

const BANNER = { title: 'Locked Out?', text: 'A link by mail lets you back in' };

export default function ForgotPasswordPage(): ReactNode {
  const { returnTo, email = '' } = useAuthState();
  const request = useMutation({
    mutationFn: (data: { email: string }) =>
      callAsVisitor<Reply<null>>({ method: 'POST', url: '/api/users/forgot-password', data }),
    gcTime: 0,
    meta: { failureNotice: true },
  });
  usePageTitle('Forgot Password');
  return (
    <AuthLayout
      title="Forgot Password"
      subtitle="We will mail you a link to choose a new one"
      banner={BANNER}
    >
      <Form
        schema={forgotPasswordSchema}
        initialValues={{ email }}
        onSubmit={(input) => request.mutateAsync(input)}
      >
        <EmailField />
        <div role="status">
          {request.data && <p className="alert alert-success">{request.data.msg}. It works for an hour.</p>}
        </div>
        <SubmitButton className="w-100 mt-1">Send Link</SubmitButton>
      </Form>
      <Link to={PATHS.login} state={{ returnTo }} className="btn btn-outline-secondary w-100 my-3">
        Back to Login
      </Link>
    </AuthLayout>
  );
}
