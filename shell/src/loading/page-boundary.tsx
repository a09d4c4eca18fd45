import { Component, type ReactNode } from 'react';
import { PageFallback } from './page-fallback';

interface Props {
  onBroken: () => void;
  /** A new value renders the page again, since an error may be specific to one product. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  broken: boolean;
  resetKey?: string;
}

export class PageBoundary extends Component<Props, State> {
  override state: State = { broken: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError(): Partial<State> {
    return { broken: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { broken: false, resetKey };
  }

  override componentDidCatch(): void {
    this.props.onBroken();
  }

  override render(): ReactNode {
    return this.state.broken ? <PageFallback /> : this.props.children;
  }
}
