import BootstrapModalManager from 'react-bootstrap/BootstrapModalManager';

class ModalManager extends BootstrapModalManager {
  /** Measuring forces a layout, and a touch screen's scrollbars take no room. */
  override getScrollbarWidth(): number {
    return window.matchMedia?.('(hover: none)').matches ? 0 : super.getScrollbarWidth();
  }
}

/** One for a bundle's drawers and dialogs, so that only the topmost holds the focus and handles Escape. */
export const modalManager = new ModalManager();
