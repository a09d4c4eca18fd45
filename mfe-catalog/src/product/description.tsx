import type { ReactNode } from 'react';
import styles from './product-view.module.css';

const BULLET = /^[•*-] +/;
/** A run of bulleted lines, or a run of other lines. */
const BLOCK = /(?:^[•*-] .*\n?)+|(?:^(?![•*-] ).*\S.*\n?)+/gm;

function withBold(text: string): ReactNode {
  return text.split(/\*\*(\S.*?)\*\*/).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

function Block({ text }: { text: string }): ReactNode {
  if (!BULLET.test(text)) return <p>{withBold(text)}</p>;
  return (
    <ul>
      {text.split('\n').map((line, index) => (
        <li key={index}>{withBold(line.replace(BULLET, ''))}</li>
      ))}
    </ul>
  );
}

/** Paragraphs, bulleted lists and **bold**. Anything else stays text. */
export function Description({ text }: { text: string }): ReactNode {
  return (
    <section className={styles.description}>
      <h2>Description</h2>
      {text
        .replace(/\r/g, '')
        .match(BLOCK)
        ?.map((block, index) => (
          <Block key={index} text={block.trim()} />
        ))}
    </section>
  );
}
