import type { User } from '@haat/shared-contracts/users/user';
import { useInUse } from '@haat/shared-ui/use-in-use';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { useSwipeable } from 'react-swipeable';
import { bus } from '../bus';
import { lazyModule, useLazyModule } from '../loading/lazy-module';
import type { Opened } from './drawers';
import type { MenuLink } from './menu';

const SWIPE_AREA_PX = 20;

const drawersModule = lazyModule(() => import(/* webpackChunkName: "drawers" */ './drawers'));

interface HeaderDrawers {
  drawers: ReactNode;
  /** The props of the button that opens a drawer. */
  opener: (drawer: Opened) => ComponentProps<'button'>;
}

/** The drawers' code loads on the first interaction with the page, or when a drawer's button is hovered over. */
export function useDrawers(menu: MenuLink[], user: User | null): HeaderDrawers {
  const [opened, setOpened] = useState<Opened>();
  const state = useLazyModule(drawersModule, useInUse());

  function open(drawer: Opened): void {
    drawersModule.load();
    setOpened(drawer);
  }

  const { ref: watchSwipes } = useSwipeable({
    onSwipedLeft: ({ initial: [x] }) => {
      if (user && !opened && x >= window.innerWidth - SWIPE_AREA_PX) open('profile');
    },
    onSwipedRight: () => setOpened((drawer) => (drawer === 'profile' ? undefined : drawer)),
    delta: 40,
  });
  useEffect(() => {
    watchSwipes(document.body);
    return () => watchSwipes(null);
  }, [watchSwipes]);

  const stuck = opened !== undefined && state.status === 'failed';
  useEffect(() => {
    if (!stuck) return;
    setOpened(undefined);
    bus.send('notice:show', {
      kind: 'error',
      text: 'The menu did not load',
      detail: 'Check your connection.',
    });
  }, [stuck]);

  return {
    drawers: state.status === 'ready' && <state.value {...{ menu, user, opened }} onChange={setOpened} />,
    opener: (drawer) => ({
      type: 'button',
      'aria-haspopup': 'dialog',
      onPointerEnter: drawersModule.load,
      onClick: () => open(drawer),
    }),
  };
}
