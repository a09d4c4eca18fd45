import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { LIMITS } from '@haat/shared-contracts/limits';
import { saveReturnPhoto } from '@haat/shared-contracts/returns/calls';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { bus } from '../bus';

type RequestReply = Reply<ReturnRequest> | undefined;

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** Reloads the order after a refusal too, as the shop may have answered meanwhile. */
export function useRequestChange<Input = void>(
  failureNotice: string,
  send: (input: Input) => Promise<RequestReply>,
): UseMutationResult<RequestReply, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: send,
    meta: { failureNotice },
    onSuccess: (reply) => reply && bus.send('notice:show', { kind: 'success', text: reply.msg }),
    onSettled: () => queries.invalidateQueries({ queryKey: ['orders'] }),
  });
}

export async function sendPhoto({ _id, orderId }: ReturnRequest, file: File): Promise<RequestReply> {
  if (file.size > LIMITS.pictureBytes) {
    throw new CallError(`Choose a photo of at most ${LIMITS.pictureBytes / 2 ** 20} MB.`, 413);
  }
  const body = new FormData();
  body.append('file', file);
  return callApi(saveReturnPhoto, { params: { orderId, requestId: _id }, body, timeout: UPLOAD_TIMEOUT_MS });
}
