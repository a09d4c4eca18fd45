import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callAsUser, type Call } from '@haat/shared-contracts/browser/http';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@haat/shared-contracts/browser/query';
import { RUNNING_STATUSES, type Import, type ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { nullIfMissing } from '../missing';

const POLL_MS = 500;

export type ImportStep<Input> = UseMutationResult<Import | undefined, Error, Input>;

function keyOf(id: string): string[] {
  return ['imports', 'mfe-admin', id];
}

async function send(call: Call): Promise<Import | undefined> {
  return (await callAsUser<Reply<Import>>(call))?.data;
}

/** Asks again for as long as the import runs. Null when there is none by that id. */
export function useImport(id: string): UseQueryResult<Import | null> {
  const queries = useQueryClient();
  return useQuery({
    queryKey: keyOf(id),
    async queryFn({ signal }) {
      const job = await send({ url: `/api/imports/${encodeURIComponent(id)}`, signal }).catch(nullIfMissing);
      if (job?.status === 'imported') {
        for (const topic of ['products', 'categories']) void queries.invalidateQueries({ queryKey: [topic] });
      }
      return job ?? null;
    },
    refetchInterval: ({ state }) =>
      state.data && RUNNING_STATUSES.includes(state.data.status) ? POLL_MS : false,
  });
}

function useStep<Input>(callFor: (input: Input) => Call, failureNotice?: true): ImportStep<Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: async (input: Input) => send(callFor(input)),
    onSuccess: (job) => job && queries.setQueryData(keyOf(job._id), job),
    // A step whose reply was lost may have begun all the same.
    onError: () => void queries.invalidateQueries({ queryKey: ['imports'] }),
    meta: { failureNotice },
  });
}

/** `onProgress` hears the share that has been sent, from 0 to 1. `optionsFrom` is an earlier import's id. */
export function useUploadSheet(onProgress: (share: number) => void, optionsFrom?: string): ImportStep<File> {
  return useStep((file: File) => {
    if (file.size > SHEET_LIMITS.bytes) {
      throw new CallError(
        `${file.name} is larger than ${SHEET_LIMITS.bytes / 2 ** 20} MB. Split it into smaller files.`,
        413,
      );
    }
    const data = new FormData();
    data.append('file', file);
    return {
      method: 'POST',
      url: '/api/imports',
      params: { optionsFrom },
      data,
      timeout: 0,
      onUploadProgress: ({ progress }) => onProgress(progress ?? 0),
    };
  });
}

/** The preview that a step is taken from. An option that is not set is named too, so that setting it shows. */
function previewOf({ options, report }: Import): BasedOn {
  const { category = null, stock = null, overwriteStock = null, pricesIncludeTax = null } = options;
  return {
    options: { category, stock, overwriteStock, pricesIncludeTax },
    report: report && { version: report.version },
  };
}

export function useCheckImport(job: Import): ImportStep<ImportOptions> {
  return useStep(
    (data: ImportOptions) => ({
      method: 'POST',
      url: `/api/imports/${job._id}/check`,
      data,
      basedOn: previewOf(job),
    }),
    true,
  );
}

export function useApplyImport(job: Import): ImportStep<void> {
  return useStep(
    () => ({ method: 'POST', url: `/api/imports/${job._id}/apply`, basedOn: previewOf(job) }),
    true,
  );
}
