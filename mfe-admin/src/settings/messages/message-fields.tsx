import type { GatewaySettings } from '@haat/shared-contracts/messages/gateway';
import { MESSAGE_KINDS, type MessageKind } from '@haat/shared-contracts/messages/message-kinds';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { useState, type ReactNode } from 'react';
import styles from './message-fields.module.css';

export function MessageFields({ kind, hasBody }: { kind: MessageKind; hasBody: boolean }): ReactNode {
  const { title, values } = MESSAGE_KINDS[kind];
  const form = useFormikContext<GatewaySettings>();
  const own = form.values.messages[kind];
  const [open, setOpen] = useState(false);
  if (form.errors.messages?.[kind] && !open) setOpen(true);
  const name = `messages.${kind}`;
  return (
    <details className={styles.message} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title}
        {!own.text && ' (not sent)'}
      </summary>
      <TextField
        name={`${name}.text`}
        label="Text"
        rows={3}
        hint={`It can use ${values.map((value) => `{{${value}}}`).join(' ')}`}
      />
      <TextField
        name={`${name}.template`}
        label="Template ID"
        spellCheck={false}
        hint="Optional. It fills {{template}} in the URL or the body."
      />
      {(hasBody || own.body) && (
        <TextField
          name={`${name}.body`}
          label="Own Body"
          rows={2}
          spellCheck={false}
          hint="Optional. It replaces the gateway's body for this message."
        />
      )}
    </details>
  );
}
