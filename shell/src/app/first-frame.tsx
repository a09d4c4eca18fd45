import type { ReactNode } from 'react';
import { Frame } from './frame';

/** The frame as the server renders it, with no user. The server replaces the template with the page. */
export default function FirstFrame(): ReactNode {
  return (
    <Frame menu={[]} access="public" isEntryPage={false}>
      <template data-page="" />
    </Frame>
  );
}
