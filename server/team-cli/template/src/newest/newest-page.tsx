import { productPath } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import { Price } from '@haat/shared-ui/price';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { Card, Col, Row } from 'react-bootstrap';
import { Link } from 'react-router-dom';
import { useNewest } from './use-newest';

export default function NewestPage(): ReactNode {
  const query = useNewest();
  usePageMeta({ title: 'Sample', canonical: '/sample' });
  return (
    <Page title="Sample" description="The newest products." width="medium">
      {!query.data && (query.isError ? <LoadFailure query={query} /> : <Loading />)}
      <Row xs={1} md={3} className="g-3">
        {query.data?.map(({ _id, title, price, categoryObj }) => (
          <Col key={_id}>
            <Card body className="h-100">
              <Link to={productPath(categoryObj.name, _id)} className="d-block stretched-link">
                {title}
              </Link>
              <Price rupees={price} />
            </Card>
          </Col>
        ))}
      </Row>
    </Page>
  );
}
