import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { uploadPhoto } from '@haat/shared-contracts/imports/calls';
import { counted } from '@haat/shared-contracts/text/counted';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { ProgressBar } from './progress-bar';
import { readPhotos, type Photo } from './read-photos';

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

interface Outcome {
  name: string;
  added?: boolean;
  fault?: string;
}

/** A fault of one photo does not stop the others. A lost connection does. */
async function send({ name, fault, read }: Photo): Promise<Outcome> {
  if (fault) return { name, fault };
  try {
    const body = new FormData();
    body.append('file', await read());
    const reply = await callApi(uploadPhoto, { query: { name }, body, timeout: UPLOAD_TIMEOUT_MS });
    if (!reply) throw new CallError('Please log in again.', 401);
    return { name, added: reply.data.product !== null };
  } catch (error) {
    if (!(error instanceof CallError))
      return { name, fault: 'It cannot be unpacked. The zip is damaged, or has a password' };
    if (error.status === 400 || error.status === 413) return { name, fault: error.message };
    throw new CallError(
      `${error.message} The upload stopped at ${name}. Choose the same files again: none is added twice.`,
      error.status,
    );
  }
}

function Outcomes({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  const kept = outcomes.filter(({ added }) => added === false).map(({ name }) => name);
  const faulty = outcomes.filter(({ fault }) => fault);
  return (
    <div role="status" className="mt-3 text-break">
      <strong>{counted(outcomes.length - kept.length - faulty.length, 'photo')} added to products.</strong>
      {kept.length > 0 && (
        <details>
          <summary className="py-2">
            {counted(kept.length, 'photo')} kept for a spreadsheet that you import within a day
          </summary>
          {kept.join(', ')}
        </details>
      )}
      {faulty.length > 0 && (
        <ul aria-label="Left out" className="mb-0">
          {faulty.map(({ name, fault }, index) => (
            <li key={index}>
              {name} is left out: {fault}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The browser unpacks a zip and sends a photo at a time, so a zip of any size survives a slow line. */
export function PhotosPanel(): ReactNode {
  const queries = useQueryClient();
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const upload = useMutation({
    async mutationFn(files: File[]) {
      setProgress({ done: 0, total: 0 });
      const photos = await readPhotos(files);
      const outcomes: Outcome[] = [];
      for (const photo of photos) {
        setProgress({ done: outcomes.length, total: photos.length });
        outcomes.push(await send(photo));
      }
      return outcomes;
    },
    onSettled: () => void queries.invalidateQueries({ queryKey: ['products'] }),
  });

  function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) upload.mutate([...target.files]);
    target.value = '';
  }

  const { done, total } = progress;
  return (
    <Panel title="Photos">
      <p>
        A photo that is named after a SKU, such as K-101.jpg or K-101_2.jpg, joins that product. For any
        other, add it here first, and write its file name in the spreadsheet's Pictures column.
      </p>
      <label className="form-label d-block mb-0">
        A Zip of Photos, or the Photos Themselves
        <input
          type="file"
          multiple
          accept=".zip,.jpg,.jpeg,.png,.webp,.avif,.gif"
          className="form-control"
          disabled={upload.isPending}
          onChange={onChosen}
        />
      </label>
      {upload.isPending && (
        <div className="mt-3">
          <ProgressBar
            label={`${done} of ${total} uploaded. Keep this tab open.`}
            share={total ? done / total : undefined}
          />
        </div>
      )}
      {upload.isError && (
        <p role="alert" className="alert alert-danger mt-3 mb-0 text-break">
          {upload.error.message}
        </p>
      )}
      {upload.data && <Outcomes outcomes={upload.data} />}
    </Panel>
  );
}
