import { callApi } from '@haat/shared-contracts/browser/http';
import { saveSynonyms } from '@haat/shared-contracts/search/calls';
import type { Synonyms } from '@haat/shared-contracts/search/synonyms';
import { Field } from '@haat/shared-ui/forms/field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { useField } from 'formik';
import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { useChange, type Edit } from '../use-change';
import { mergeLines, synonymLinesSchema, toGroups, toLines } from './synonym-lines';

export interface SynonymsEditor {
  /** Begins a new line with these words, and moves the focus to its end. */
  startGroup: (words: string) => void;
}

function LinesField({ editor }: { editor: Ref<SynonymsEditor> }): ReactNode {
  const [{ value }, , { setValue, setTouched }] = useField<string>('lines');
  const textarea = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(editor, () => ({
    startGroup(words) {
      void setValue(`${value.trim()}\n${toLines([[words]])}, `.trimStart(), false);
      void setTouched(false, false);
      textarea.current?.focus();
    },
  }));
  return (
    <Field
      name="lines"
      label="Words that mean the same"
      hint="One group on each line, with commas between its words: jhola, tote bag, cloth bag"
    >
      {(control) => <FormControl as="textarea" rows={8} ref={textarea} {...control} />}
    </Field>
  );
}

export function SynonymsForm({ saved, editor }: { saved: Synonyms; editor: Ref<SynonymsEditor> }): ReactNode {
  const save = useChange({
    send: (change: Edit<Synonyms>) => callApi(saveSynonyms, change),
    topics: ['synonyms', 'products'],
    failureNotice: true,
  });
  return (
    <Form
      schema={synonymLinesSchema}
      initialValues={{ lines: toLines(saved.groups) }}
      basedOn={saved}
      merge={mergeLines}
      onSubmit={({ lines }, _helpers, basedOn) =>
        save.mutateAsync({ body: { groups: toGroups(lines) }, basedOn })
      }
    >
      <LinesField editor={editor} />
      <SubmitButton>Save Synonyms</SubmitButton>
    </Form>
  );
}
