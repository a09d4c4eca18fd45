import type { ReactNode } from 'react';
import { Frame } from './frame';

/** The frame as the server draws it, before anyone is known. The server puts the page where the template stands. */
export default function FirstFrame(): ReactNode {
  return (
    <Frame menu={[]} access="public" atTheDoor={false}>
      <template data-page="" />
    </Frame>
  );
}
