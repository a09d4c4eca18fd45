import { useRef, useState, type ReactNode } from 'react';

interface CopyFieldProps {
  label: string;
  value: string;
  autoFocus?: boolean;
}

/** A link to pass on, with a button that copies it. */
export function CopyField({ label, value, autoFocus }: CopyFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('The link has been copied');
    } catch {
      // Browsers refuse the clipboard to a page that is not served over https.
      input.current?.focus();
      setOutcome('Please select the link and copy it');
    }
  }

  return (
    <div>
      <div className="d-flex gap-2">
        <input
          ref={input}
          className="form-control"
          aria-label={label}
          value={value}
          readOnly
          autoFocus={autoFocus}
          onFocus={(event) => event.target.select()}
        />
        <button type="button" className="btn btn-outline-primary" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <div role="status">{outcome && <p className="text-body-secondary mt-2 mb-0">{outcome}</p>}</div>
    </div>
  );
}
