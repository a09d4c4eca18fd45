import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { FileUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface FileButtonProps {
  label: string;
  busy: boolean;
  onChosen: (file: File) => void;
}

export function formDataOf(file: File): FormData {
  const body = new FormData();
  body.append('file', file);
  return body;
}

/** Opens the browser's chooser for a spreadsheet. */
export function FileButton({ label, busy, onChosen }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <BusyButton variant="outline-secondary" busy={busy} onClick={() => input.current?.click()}>
        <FileUp size={18} />
        {label}
      </BusyButton>
      <input
        ref={input}
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChosen(file);
          // The same file can then be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
