import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@haat/shared-contracts/browser/query';
import { applyImport, checkImport, getImport, uploadSheet } from '@haat/shared-contracts/imports/calls';
import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import { RUNNING_STATUSES, type Import, type ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { nullIfMissing } from '../missing';

const POLL_MS = 500;

export type ImportStep<Input> = UseMutationResult<Import | undefined, Error, Input>;

function keyOf(id: string): string[] {
  return ['imports', 'mfe-admin', id];
}

/** Polls while the import runs. Null when there is none by that id. */
export function useImport(id: string): UseQueryResult<Import | null> {
  const queries = useQueryClient();
  return useQuery({
    queryKey: keyOf(id),
    async queryFn({ signal }) {
      const job = (await callApi(getImport, { params: { importId: id }, signal }).catch(nullIfMissing))?.data;
      if (job?.status === 'imported') {
        for (const topic of ['products', 'categories']) void queries.invalidateQueries({ queryKey: [topic] });
      }
      return job ?? null;
    },
    refetchInterval: ({ state }) =>
      state.data && RUNNING_STATUSES.includes(state.data.status) ? POLL_MS : false,
  });
}

function useStep<Input>(
  send: (input: Input) => Promise<{ data: Import } | undefined>,
  failureNotice?: true,
): ImportStep<Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: async (input: Input) => (await send(input))?.data,
    onSuccess: (job) => job && queries.setQueryData(keyOf(job._id), job),
    // A step whose reply was lost may have begun all the same.
    onError: () => void queries.invalidateQueries({ queryKey: ['imports'] }),
    meta: { failureNotice },
  });
}

/** `onProgress` gets the share that has been sent, from 0 to 1. `optionsFrom` is an earlier import's id. */
export function useUploadSheet(onProgress: (share: number) => void, optionsFrom?: string): ImportStep<File> {
  return useStep((file: File) => {
    if (file.size > SHEET_LIMITS.bytes) {
      throw new CallError(
        `${file.name} is larger than ${SHEET_LIMITS.bytes / 2 ** 20} MB. Split it into smaller files.`,
        413,
      );
    }
    const body = new FormData();
    body.append('file', file);
    return callApi(uploadSheet, {
      query: { optionsFrom },
      body,
      timeout: 0,
      onUploadProgress: ({ progress }) => onProgress(progress ?? 0),
    });
  });
}

/** What the screen showed. Unset options are sent as null, so the server notices if someone else has set one. */
function previewOf({ options, report }: Import): BasedOn {
  const { category = null, stock = null, overwriteStock = null, pricesIncludeTax = null } = options;
  return {
    options: { category, stock, overwriteStock, pricesIncludeTax },
    report: report && { version: report.version },
  };
}

export function useCheckImport(job: Import): ImportStep<ImportOptions> {
  return useStep(
    (body: ImportOptions) =>
      callApi(checkImport, { params: { importId: job._id }, body, basedOn: previewOf(job) }),
    true,
  );
}

export function useApplyImport(job: Import): ImportStep<void> {
  return useStep(
    () => callApi(applyImport, { params: { importId: job._id }, basedOn: previewOf(job) }),
    true,
  );
}
