import { callApi } from '@haat/shared-contracts/browser/http';
import { saveGateway } from '@haat/shared-contracts/messages/calls';
import type { Gateway, GatewaySettings } from '@haat/shared-contracts/messages/gateway';
import { gatewayInputSchema, type GatewayInput } from '@haat/shared-contracts/messages/inputs';
import { GATEWAY_FORMATS, MESSAGE_KIND_NAMES } from '@haat/shared-contracts/messages/message-kinds';
import { Field } from '@haat/shared-ui/forms/field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { PasswordField } from '@haat/shared-ui/forms/password-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useState, type ReactNode } from 'react';
import FormSelect from 'react-bootstrap/FormSelect';
import { useChange, type Edit } from '../../use-change';
import styles from '../settings.module.css';
import { MessageFields } from './message-fields';

const FORMATS: Record<GatewaySettings['format'], { name: string; example: string }> = {
  json: { name: 'POST, with JSON', example: '{"to": "91{{mobile}}", "message": "{{text}}"}' },
  form: { name: 'POST, with form fields', example: 'to=91{{mobile}}&message={{text}}' },
  get: { name: 'GET, with everything in the URL', example: '' },
};

const CODE_INPUT_PROPS = {
  spellCheck: false,
  autoCapitalize: 'none',
  autoComplete: 'off',
  className: styles.wide,
};

export function GatewayForm({ gateway }: { gateway: Gateway | null }): ReactNode {
  const [saves, setSaves] = useState(0);
  const save = useChange<Edit<GatewayInput>, Gateway>({
    send: (change) => callApi(saveGateway, change),
    topics: ['gateway'],
    failureNotice: true,
  });
  const stored = gateway?.settings ?? gatewayInputSchema.getDefault();

  return (
    <Panel title="Gateway">
      <p className={styles.about}>
        Any SMS or WhatsApp service that takes an HTTP call. Copy the call from its manual, and write{' '}
        {'{{mobile}}'} for the ten digits, {'{{text}}'} for the message and {'{{secret}}'} for your key.
      </p>
      {/* Remounted after each save, and without a draft, so that the browser does not keep the secret. */}
      <Form
        key={saves}
        draft={false}
        schema={gatewayInputSchema}
        initialValues={{ ...stored, secret: '' }}
        basedOn={gateway?.settings ?? {}}
        onSubmit={async (body, _helpers, basedOn) => {
          await save.mutateAsync({ body, basedOn });
          setSaves(saves + 1);
        }}
      >
        {({ values, dirty }) => (
          <>
            <div className={styles.fields}>
              <TextField
                name="url"
                label="URL"
                inputMode="url"
                placeholder="https://"
                {...CODE_INPUT_PROPS}
              />
              <Field name="format" label="Request">
                {(control) => (
                  <FormSelect {...control}>
                    {GATEWAY_FORMATS.map((format) => (
                      <option key={format} value={format}>
                        {FORMATS[format].name}
                      </option>
                    ))}
                  </FormSelect>
                )}
              </Field>
              <PasswordField
                name="secret"
                label="Secret"
                autoComplete="new-password"
                hint={
                  gateway?.hasSecret
                    ? 'One is saved. Leave this blank to keep it.'
                    : 'It is never shown again.'
                }
              />
              <TextField
                name="headers"
                label="Headers"
                rows={2}
                placeholder="Authorization: Bearer {{secret}}"
                hint="One on each line"
                {...CODE_INPUT_PROPS}
              />
              {(values.format !== 'get' || values.body) && (
                <TextField
                  name="body"
                  label="Body"
                  rows={3}
                  placeholder={FORMATS[values.format].example}
                  {...CODE_INPUT_PROPS}
                />
              )}
              <TextField
                name="successText"
                label="Success Text"
                hint="Optional. Words that the gateway's answer has only when it has taken the message."
                {...CODE_INPUT_PROPS}
              />
              <TextField
                name="dailyMessages"
                label="Messages a Day"
                inputMode="numeric"
                hint="Further ones are not sent."
              />
              <TextField
                name="dailyCodes"
                label="Codes a Day"
                inputMode="numeric"
                hint="Past this, an order that needs one is refused."
              />
            </div>
            <h3 className="fs-6 mt-2">Texts</h3>
            <p className="text-body-secondary">
              An SMS must match a template that you have registered with your gateway. An empty text is not
              sent.
            </p>
            {MESSAGE_KIND_NAMES.map((kind) => (
              <MessageFields key={kind} kind={kind} hasBody={values.format !== 'get'} />
            ))}
            <div className={styles.foot}>
              <SubmitButton>
                Save<span className="visually-hidden"> Gateway</span>
              </SubmitButton>
              <span role="status">{dirty && 'Not saved yet'}</span>
            </div>
          </>
        )}
      </Form>
    </Panel>
  );
}
