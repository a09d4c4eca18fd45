import { CallError, reasonOf } from '@haat/shared-contracts/browser/http';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import type { ReactNode } from 'react';

export function Findings({ title, findings }: { title: string; findings: Finding[] }): ReactNode {
  return (
    <>
      <strong>{title}</strong>
      <ul className="mb-0 text-break">
        {findings.map(({ problem, remedy }) => (
          <li key={problem}>
            {problem} {remedy}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Shown in the page, because the gate's reasons are too long for a toast. */
export function Refusal({ error }: { error: Error }): ReactNode {
  const findings = error instanceof CallError && (error.data as { findings?: Finding[] } | null)?.findings;
  return (
    <div role="alert" className="alert alert-danger">
      {findings ? (
        <Findings title="The gate refused this, and nothing was changed." findings={findings} />
      ) : (
        reasonOf(error)
      )}
    </div>
  );
}
