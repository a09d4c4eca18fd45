import { Link } from '@haat/shared-contracts/browser/router';
import type { FilledSection } from '@haat/shared-contracts/home/section';
import { listingPath } from '@haat/shared-contracts/paths';
import { FormattedText } from '@haat/shared-ui/formatted-text';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { SizedImage } from '@haat/shared-ui/pictures/sized-image';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProductRow } from '../cards/product-row';
import styles from './home.module.css';
import { RecentlyViewed } from './recently-viewed';

interface SectionProps {
  section: FilledSection;
  /** It is on the first screen. */
  eager: boolean;
}

/** The words stand beside the picture, never on it, so they are readable whatever it shows. */
function Banner({ section: { title, text, imageUrl, link }, eager }: SectionProps): ReactNode {
  return (
    <section className={styles.banner}>
      {imageUrl && (
        <div className={styles.photo}>
          <SizedImage
            src={imageUrl}
            alt=""
            sizes="(min-width: 768px) 60vw, 100vw"
            loading={eager ? 'eager' : 'lazy'}
          />
        </div>
      )}
      <div className={styles.words}>
        <h2>{title}</h2>
        {text && <p>{text}</p>}
        {link && (
          <Link to={link} className="btn btn-primary stretched-link" aria-label={`Shop Now: ${title}`}>
            Shop Now
          </Link>
        )}
      </div>
    </section>
  );
}

function Tiles({ section: { tiles }, eager }: SectionProps): ReactNode {
  return (
    <ul className={styles.tiles}>
      {tiles.map(({ name, imageUrl }) => (
        <li key={name}>
          <Link to={listingPath(name)}>
            <Picture src={imageUrl} alt="" sizes="112px" eager={eager} />
            {name}
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Promises({ text }: { text: string }): ReactNode {
  return (
    <ul className={styles.promises}>
      {text.match(/\S.*/g)?.map((promise, index) => (
        <li key={index}>
          <BadgeCheck size={22} />
          {promise}
        </li>
      ))}
    </ul>
  );
}

export function HomeSection(props: SectionProps): ReactNode {
  const { kind, title, text, html, link, products } = props.section;
  if (kind === 'banner') return <Banner {...props} />;
  if (kind === 'recently-viewed') return <RecentlyViewed title={title} />;
  if (products.length > 0)
    return <ProductRow title={title} products={products} more={link} eager={props.eager} />;
  return (
    <section className={styles.section} data-kind={kind}>
      {title && <h2>{title}</h2>}
      {kind === 'categories' && <Tiles {...props} />}
      {kind === 'promises' && <Promises text={text} />}
      {html && <FormattedText html={html} />}
    </section>
  );
}
