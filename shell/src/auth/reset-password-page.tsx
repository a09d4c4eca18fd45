import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { checkResetToken } from '@haat/shared-contracts/users/calls';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { AuthLayout } from './auth-layout';
import { ResetPasswordForm } from './reset-password-form';

const BANNER = { title: 'Almost There', text: 'Choose a password that you use nowhere else' };
const INCOMPLETE_LINK = 'This link is incomplete. Open it from the message again, or ask for a new one.';
const EXPIRED_LINK =
  'This link has expired or was already used. If you have just chosen a password with it, log in with that.';

/** The e-mail of the link's account, or null if the link does not work. */
async function checkLink(token: string): Promise<string | null> {
  try {
    return (await callApi(checkResetToken, { body: { token } })).data.email;
  } catch (error) {
    if (error instanceof CallError && error.status === 400) return null;
    throw error;
  }
}

function UnusableLink({ reason }: { reason: string }): ReactNode {
  const { user } = useSession();
  return (
    <>
      <p className="alert alert-warning" role="alert">
        {reason}
      </p>
      <Link to={PATHS.forgotPassword} className="btn btn-primary w-100">
        Ask for a New Link
      </Link>
      <Link to={user ? PATHS.changePassword : PATHS.login} className="btn btn-outline-secondary w-100 my-3">
        {user ? 'Change Password' : 'Back to Login'}
      </Link>
    </>
  );
}

function CheckedLink({ token }: { token: string }): ReactNode {
  const link = useQuery({
    queryKey: ['reset-link', 'shell', token],
    queryFn: () => checkLink(token),
    gcTime: 0,
  });
  if (link.data === undefined) return <Waiting query={link} compact />;
  if (link.data === null) return <UnusableLink reason={EXPIRED_LINK} />;
  return <ResetPasswordForm token={token} email={link.data} onFailure={() => void link.refetch()} />;
}

export default function ResetPasswordPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  usePageTitle('Reset Password');
  return (
    <AuthLayout title="Reset Password" banner={BANNER} alsoLoggedIn>
      {token ? <CheckedLink key={token} token={token} /> : <UnusableLink reason={INCOMPLETE_LINK} />}
    </AuthLayout>
  );
}
