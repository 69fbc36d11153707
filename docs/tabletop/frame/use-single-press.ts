import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = { touch: 30, mouse: 4 };

/**
 * A press can move the buttons, so the second half of a double click may land on another one. This
 * drops it, and the repeats of a held key. A button with `data-repeats` may be pressed again at once.
 */
export function useSinglePress(root: Readonly<Ref<HTMLElement | null>>): void {
  let last:
    { button: Element; label: string | null; x: number; y: number; time: number } | undefined;
  let touching = false;

  const buttonAt = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('button') : null;

  function isSecondHalf(event: MouseEvent): boolean {
    // A click made by a key or a screen reader has a detail of 0.
    if (!last || event.detail === 0) return false;
    const button = buttonAt(event);
    const same = button === last.button && button.textContent === last.label;
    if (same && button.hasAttribute('data-repeats')) return false;
    if (event.detail > 1) return true;
    // Some phones count no double taps, and a slow double click is not counted either.
    const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
    const hasty = event.timeStamp - last.time < DOUBLE_TAP_MS;
    return (
      hasty && (touching ? distance < SAME_SPOT_PX.touch : !same && distance < SAME_SPOT_PX.mouse)
    );
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  const capture = { capture: true };
  useEventListener(
    root,
    'pointerdown',
    (event) => (touching = event.pointerType !== 'mouse'),
    capture,
  );
  useEventListener(root, 'mousedown', (event) => isSecondHalf(event) && drop(event), capture);
  useEventListener(
    root,
    'click',
    (event) => {
      if (isSecondHalf(event)) return drop(event);
      const button = event.detail > 0 && buttonAt(event);
      const { clientX: x, clientY: y, timeStamp: time } = event;
      last = button ? { button, label: button.textContent, x, y, time } : undefined;
    },
    capture,
  );
  useEventListener(
    root,
    'keydown',
    (event) =>
      event.repeat &&
      event.key === 'Enter' &&
      !buttonAt(event)?.hasAttribute('data-repeats') &&
      drop(event),
    capture,
  );
}
