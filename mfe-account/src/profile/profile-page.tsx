import { hasRole } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import type { ReactNode } from 'react';
import { AddressBookPanel } from '../address/address-book-panel';
import { AddressPanel } from '../address/address-panel';
import { hasAddressBook } from '../address/get-address';
import { TwoStepPanel } from '../two-step/two-step-panel';
import styles from './profile-page.module.css';
import { useSavePicture } from './save-picture';

export default function ProfilePage(): ReactNode {
  const { user } = useSession();
  const savePicture = useSavePicture(user?.imageUrl);
  if (!user) return null;
  return (
    <Page title="Profile" description="Your details, and where your orders go." width="medium">
      <div className={styles.panels}>
        <Panel title="Your Details">
          <div className={styles.picture}>
            <Avatar user={user} size={96} />
            <UploadButton
              use="avatar"
              saving={savePicture.isPending}
              onUploaded={(url) => savePicture.mutate(url)}
            >
              Change Picture
            </UploadButton>
          </div>
          <DetailList
            details={{
              Name: user.username,
              Email: user.email,
              Admin: user.isAdmin ? 'Yes' : 'No',
              'Super Admin': user.isSuperAdmin ? 'Yes' : 'No',
            }}
          />
        </Panel>
        {hasAddressBook() ? <AddressBookPanel /> : <AddressPanel />}
      </div>
      {hasRole(user) && (
        <div className="mt-3">
          <TwoStepPanel />
        </div>
      )}
    </Page>
  );
}
