import { Component, type ReactNode } from 'react';

interface Props {
  onBroken: (error: unknown) => void;
  fallback?: ReactNode;
  /** A new value renders the page again, since an error may be specific to one product. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  broken: boolean;
  resetKey?: string;
}

export class Boundary extends Component<Props, State> {
  override state: State = { broken: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError(): Partial<State> {
    return { broken: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { broken: false, resetKey };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onBroken(error);
  }

  override render(): ReactNode {
    return this.state.broken ? this.props.fallback : this.props.children;
  }
}
