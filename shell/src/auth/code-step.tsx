import { useMutation } from '@haat/shared-contracts/browser/query';
import { codeSchema } from '@haat/shared-contracts/two-step/inputs';
import type { LoginInput } from '@haat/shared-contracts/users/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { LoginCodeField } from '@haat/shared-ui/forms/login-code-field';
import type { ReactNode } from 'react';
import { logIn } from '../session/log-in';

export interface CodeStepProps {
  /** These have been accepted. */
  credentials: LoginInput;
  onBack: () => void;
}

/** The second step of a two-step login. Only an account that has it on ever loads this. */
export default function CodeStep({ credentials, onBack }: CodeStepProps): ReactNode {
  const login = useMutation({ mutationFn: logIn, gcTime: 0, meta: { failureNotice: true } });
  return (
    <Form
      schema={codeSchema}
      initialValues={{ code: '' }}
      onSubmit={({ code }) => login.mutateAsync({ ...credentials, code })}
    >
      <LoginCodeField hint="The 6 digits in your authenticator app, or one of your recovery codes." />
      <SubmitButton className="w-100 mt-1">Login</SubmitButton>
      <button type="button" className="btn btn-link w-100 my-1" onClick={onBack}>
        Use another account
      </button>
    </Form>
  );
}
