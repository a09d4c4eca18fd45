import { useMutation } from '@haat/shared-contracts/browser/query';
import { refreshUser } from './session-changes';

export function useSessionRetry(): { retry: () => void; retrying: boolean } {
  const { mutate, isPending } = useMutation({ mutationFn: refreshUser });
  return { retry: () => mutate(), retrying: isPending };
}
