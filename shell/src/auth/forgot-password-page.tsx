import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS, policyPath } from '@haat/shared-contracts/paths';
import { CONTACT_PAGE } from '@haat/shared-contracts/settings/settings';
import { requestPasswordReset } from '@haat/shared-contracts/users/calls';
import { forgotPasswordSchema } from '@haat/shared-contracts/users/password-reset-inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AuthLayout } from './auth-layout';
import { useAuthState } from './auth-state';
import { EmailField } from './email-field';

const BANNER = { title: 'Locked Out?', text: 'A reset link lets you back in' };

function AskTheShop(): ReactNode {
  return (
    <>
      <p className="alert alert-warning" role="status">
        This shop does not send mail. Please contact the shop, and ask for a link to reset your password.
      </p>
      {shopFacts().store.hasContact && (
        <Link to={policyPath(CONTACT_PAGE.name)} className="btn btn-primary w-100">
          {CONTACT_PAGE.title}
        </Link>
      )}
    </>
  );
}

function RequestForm({ email }: { email: string }): ReactNode {
  const request = useMutation({
    mutationFn: (body: { email: string }) => callApi(requestPasswordReset, { body }),
    gcTime: 0,
    meta: { failureNotice: true },
  });
  // The shop's settings may have changed since the page was loaded.
  if (request.data?.data.sendsMail === false) return <AskTheShop />;
  return (
    <Form
      schema={forgotPasswordSchema}
      initialValues={{ email }}
      draft={false}
      onSubmit={(input) => request.mutateAsync(input)}
    >
      <EmailField />
      <div role="status">
        {request.data && <p className="alert alert-success">{request.data.msg}. It works for an hour.</p>}
      </div>
      <SubmitButton className="w-100 mt-1">Send Link</SubmitButton>
    </Form>
  );
}

export default function ForgotPasswordPage(): ReactNode {
  const { returnTo, email } = useAuthState();
  const { user } = useSession();
  const { sendsMail } = shopFacts();
  usePageTitle('Forgot Password');
  return (
    <AuthLayout
      title="Forgot Password"
      subtitle={sendsMail ? 'We will mail you a link to choose a new one' : undefined}
      banner={BANNER}
      alsoLoggedIn
    >
      {sendsMail ? <RequestForm email={email ?? user?.email ?? ''} /> : <AskTheShop />}
      <Link
        to={user ? PATHS.changePassword : PATHS.login}
        state={{ returnTo, email }}
        className="btn btn-outline-secondary w-100 my-3"
      >
        {user ? 'Change Password' : 'Back to Login'}
      </Link>
    </AuthLayout>
  );
}
