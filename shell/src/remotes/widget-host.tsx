import { WidgetFrame, type WidgetHostProps } from '@haat/shared-contracts/host/slots';
import type { PageWidget } from '@haat/shared-contracts/page/page-data';
import { Suspense, useEffect, useMemo, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../loading/boundary';
import { lazyModule, useLazyModule, type LazyModule } from '../loading/lazy-module';
import type { LoadModule } from './connect-remotes';
import { reportLoads, type Report } from './release-reports';

const LOAD_WITHIN = '300px';

/** Returns the component that loads a widget as it nears the screen. One that fails gives its room back, and nothing else changes. */
export function widgetHost(
  widgets: PageWidget[],
  loadModule: LoadModule,
  report: Report,
): ComponentType<WidgetHostProps> {
  const modules = new Map(
    widgets.map((widget) => {
      const module = lazyModule(() => loadModule<ComponentType>(widget.bundle, widget.module));
      return [widget, reportLoads(report, widget.bundle, module)];
    }),
  );

  return function WidgetHost({ widget, json }): ReactNode {
    const frame = useRef<HTMLDivElement>(null);
    const [isNear, setIsNear] = useState(false);
    const state = useLazyModule(modules.get(widget) as LazyModule<ComponentType>, isNear);
    const props = useMemo(() => JSON.parse(json) as object, [json]);

    useEffect(() => {
      if (!frame.current) return undefined;
      const observer = new IntersectionObserver(
        (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setIsNear(true),
        { rootMargin: LOAD_WITHIN },
      );
      observer.observe(frame.current);
      return () => observer.disconnect();
    }, []);

    if (state.status === 'failed') return null;
    return (
      <Boundary onBroken={(error) => report(widget.bundle, 'render-failure', error)} resetKey={json}>
        <WidgetFrame ref={frame} widget={widget} busy={state.status !== 'ready'}>
          <Suspense>{state.status === 'ready' && <state.value {...props} />}</Suspense>
        </WidgetFrame>
      </Boundary>
    );
  };
}
