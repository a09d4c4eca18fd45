import type { HomeLayout, HomeSection } from '@haat/shared-contracts/home/section';
import { SECTION_KINDS, type SectionKind } from '@haat/shared-contracts/home/section-kinds';
import { LIMITS } from '@haat/shared-contracts/limits';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Removed } from '@haat/shared-ui/states/removed';
import { useFormikContext } from 'formik';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { KIND_LABELS, SectionFields } from './section-fields';

function newSection(kind: SectionKind): HomeSection {
  const title = ['banner', 'categories', 'collection', 'promises', 'text'].includes(kind)
    ? ''
    : KIND_LABELS[kind];
  return { kind, title, text: '', imageUrl: '', link: '', categoryId: '', collectionId: '' };
}

function inserted(sections: HomeSection[], section: HomeSection, at: number): HomeSection[] {
  return [...sections.slice(0, at), section, ...sections.slice(at)];
}

/** The form's sections, with the buttons that add, order and remove them. */
export function SectionList(): ReactNode {
  const {
    values: { sections },
    setValues,
  } = useFormikContext<HomeLayout>();
  const [removed, setRemoved] = useState<{ section: HomeSection; at: number }>();
  const set = (next: HomeSection[]): void => void setValues({ sections: next });
  const without = (at: number): HomeSection[] => sections.filter((_, index) => index !== at);

  function controls(section: HomeSection, at: number): ReactNode {
    const move = (to: number): void => (sections[to] ? set(inserted(without(at), section, to)) : undefined);
    return (
      <div className="d-flex">
        <IconButton
          icon={ArrowUp}
          label={`Move section ${at + 1} up`}
          tooltip="Up"
          aria-disabled={at === 0}
          onClick={() => move(at - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={`Move section ${at + 1} down`}
          tooltip="Down"
          aria-disabled={at === sections.length - 1}
          onClick={() => move(at + 1)}
        />
        <IconButton
          icon={Trash2}
          tone="danger"
          label={`Remove section ${at + 1}`}
          tooltip="Remove"
          onClick={() => {
            setRemoved({ section, at });
            set(without(at));
          }}
        />
      </div>
    );
  }

  return (
    <>
      {sections.map((section, at) => (
        <Panel key={at} title={`${at + 1}. ${KIND_LABELS[section.kind]}`} action={controls(section, at)}>
          <SectionFields kind={section.kind} path={`sections[${at}]`} />
        </Panel>
      ))}
      {sections.length === 0 && (
        <p className="m-0">With no sections, the page fills itself as a new shop's does.</p>
      )}
      {removed && sections.length < LIMITS.homeSections && (
        <Removed
          name={KIND_LABELS[removed.section.kind]}
          onUndo={() => {
            set(inserted(sections, removed.section, removed.at));
            setRemoved(undefined);
          }}
        />
      )}
      <Panel title="Add a Section">
        <fieldset className="d-flex flex-wrap gap-2" disabled={sections.length >= LIMITS.homeSections}>
          {SECTION_KINDS.map((kind) => (
            <button
              key={kind}
              type="button"
              className="btn btn-outline-secondary btn-sm"
              onClick={() => set([...sections, newSection(kind)])}
            >
              <Plus size={16} />
              {KIND_LABELS[kind]}
            </button>
          ))}
        </fieldset>
      </Panel>
    </>
  );
}
