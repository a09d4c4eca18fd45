import { PICTURE_SHAPES, type PictureShape } from '@haat/shared-contracts/settings/picture-shapes';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { Field } from '@haat/shared-ui/forms/field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import FormSelect from 'react-bootstrap/FormSelect';
import { PictureSetting } from './picture-setting';
import { SectionForm } from './section-form';
import styles from './settings.module.css';
import { SwitchField } from './switch-field';

const SHAPE_LABELS: Record<PictureShape, string> = {
  whole: 'Whole, never cropped',
  square: 'Square, filling the frame',
  portrait: 'Portrait, filling the frame',
};

function ColourField({ saved }: { saved: string }): ReactNode {
  return (
    <Field name="brandColor" label="Brand Colour" hint="Readable shades are made from it.">
      {(control) => (
        <div className={styles.colour}>
          <FormControl autoComplete="off" autoCapitalize="none" spellCheck={false} {...control} />
          <input
            type="color"
            className="form-control form-control-color"
            aria-label="Pick the colour"
            name={control.name}
            value={/^#[0-9a-f]{6}$/i.test(control.value) ? control.value : saved}
            onChange={control.onChange}
          />
        </div>
      )}
    </Field>
  );
}

export function LookSection({ look }: ShopSettings): ReactNode {
  return (
    <SectionForm section="look" stored={look} about="Every page follows it, and mail takes the colour.">
      <ColourField saved={look.brandColor} />
      <Field name="pictureShape" label="Product Pictures">
        {(control) => (
          <FormSelect {...control}>
            {PICTURE_SHAPES.map((shape) => (
              <option key={shape} value={shape}>
                {SHAPE_LABELS[shape]}
              </option>
            ))}
          </FormSelect>
        )}
      </Field>
      <TextField
        name="announcement"
        label="Announcement"
        hint="One line at the top of every page. Leave it empty for none."
        className={styles.wide}
      />
      <PictureSetting
        name="faviconUrl"
        label="Favicon"
        hint="A small square picture for the browser's tab."
      />
      <SwitchField name="wideLogo" label="The logo is wide, and replaces the name" />
      <SwitchField name="welcome" label="Open with the splash, the name and Login" />
    </SectionForm>
  );
}
