import { PATHS } from '@haat/shared-contracts/paths';
import type { User } from '@haat/shared-contracts/users/user';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { CategoryLinks } from '../header/category-links';
import { VISIT_START } from '../navigation/use-back-to-login';
import { logOut } from '../session/log-out';
import styles from './drawers.module.css';
import type { MenuLink } from './menu';
import { LogoutButton, ProfileMenu } from './profile-menu';

export type Opened = 'categories' | 'profile';

interface DrawersProps {
  menu: MenuLink[];
  user: User | null;
  opened: Opened | undefined;
  onChange: (opened: Opened | undefined) => void;
}

/** 300 px on a phone, and 370 px from 576 px up. */
const CATEGORIES_WIDTH = 'clamp(300px, (100vw - 575px) * 370, 370px)';

export default function Drawers({ menu, user, opened, onChange }: DrawersProps): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const navigate = useNavigate();
  const close = (): void => onChange(undefined);

  function leaveShop(): void {
    void navigate(PATHS.landing, { state: VISIT_START });
    logOut();
  }

  return (
    <>
      <Drawer
        title="Categories"
        side="start"
        width={CATEGORIES_WIDTH}
        open={opened === 'categories'}
        onClose={close}
      >
        <CategoryLinks className={styles.links} onChosen={close} />
      </Drawer>
      {user && (
        <Drawer
          title="Your Account"
          side="end"
          width="330px"
          open={opened === 'profile'}
          onClose={close}
          footer={<LogoutButton onClick={() => setConfirming(true)} />}
        >
          <ProfileMenu user={user} menu={menu} onChosen={close} />
        </Drawer>
      )}
      <ConfirmDialog
        open={confirming}
        title="Logout?"
        text="Are you sure you want to Logout?"
        cancelLabel="No"
        confirmLabel="Yes"
        tone="primary"
        onCancel={() => setConfirming(false)}
        onConfirm={leaveShop}
      />
    </>
  );
}
