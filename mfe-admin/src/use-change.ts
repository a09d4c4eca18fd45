import type { Reply } from '@haat/shared-contracts/api/protocol';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { bus } from './bus';

/** Its data is undefined when the call was skipped because nobody is logged in. */
export type Change<Input, Data> = UseMutationResult<Reply<Data> | undefined, Error, Input>;

/** A form's checked values, and what it showed when it was opened. */
export interface Edit<Body> {
  body: Body;
  basedOn: BasedOn | undefined;
}

interface ChangeOptions<Input, Data> {
  send: (input: Input) => Promise<Reply<Data> | undefined>;
  /** The cache topics that it makes stale. */
  topics: string[];
  /** Without it, the screen shows the failure itself. */
  failureNotice?: string | true;
  /** Without it, the server's own message shows. */
  successNotice?: string;
}

/** A change to the shop. It tells the admin how it went, and stays pending until the screen shows the result. */
export function useChange<Input, Data>(options: ChangeOptions<Input, Data>): Change<Input, Data> {
  const { send, topics, failureNotice, successNotice } = options;
  const queries = useQueryClient();
  return useMutation({
    mutationFn: send,
    meta: { failureNotice },
    async onSuccess(reply) {
      if (!reply) return;
      bus.send('notice:show', { kind: 'success', text: successNotice ?? reply.msg });
      await Promise.all(topics.map((topic) => queries.invalidateQueries({ queryKey: [topic] })));
    },
  });
}
