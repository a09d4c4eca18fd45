import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { sendOrderCode } from '@haat/shared-contracts/guests/calls';

/** Sends a one-time code. Its `variables` is the mobile number that the server last asked a code for. */
export type CodeSending = UseMutationResult<unknown, Error, string>;

export function useCodeSending(): CodeSending {
  return useMutation({ mutationFn: (mobile: string) => callApi(sendOrderCode, { body: { mobile } }) });
}
