import { Component, type ReactNode, Suspense } from 'react';

interface BoundaryProps {
  /** A new value gives the children another try. */
  retryOn?: unknown;
  children: ReactNode;
}

/** Keeps a part that fails to load or to draw from blanking the page. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  componentDidUpdate(before: BoundaryProps): void {
    if (this.state.error && before.retryOn !== this.props.retryOn) this.setState({ error: undefined });
  }

  render(): ReactNode {
    if (!this.state.error)
      return <Suspense fallback={<p className="note">Loading…</p>}>{this.props.children}</Suspense>;
    return (
      <div className="stack" role="alert">
        <p>This part could not be shown. Your scenario is safe in the link: check your connection and reload.</p>
        <p className="note">{this.state.error.message}</p>
        <div>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </div>
    );
  }
}
