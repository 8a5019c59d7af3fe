import { useState } from 'react';
import { create } from 'zustand';

/** Whether a pointer is down anywhere on the page, and how many presses there have been. One press is one gesture. */
export const usePointer = create(() => ({ pressed: false, presses: 0 }));

let usingKeys = false;

const release = (): void => usePointer.setState({ pressed: false });

addEventListener(
  'pointerdown',
  ({ button, target }) => {
    // Menus swallow the release, so they must not count as held.
    const pressed = button === 0 && !(target instanceof HTMLSelectElement);
    usingKeys = false;
    usePointer.setState(({ presses }) => ({ pressed, presses: presses + 1 }));
  },
  true,
);
for (const type of ['pointerup', 'pointercancel', 'dragend']) addEventListener(type, release, true);
addEventListener('blur', release);
// Turning to the keyboard counts as a press, so that keys do not carry on the drag before them.
addEventListener('keydown', () => {
  if (!usingKeys) usePointer.setState(({ presses }) => ({ presses: presses + 1 }));
  usingKeys = true;
});

/** Numbers that keep their old values for as long as a pointer is down. */
export function useHeld<T>(value: T): T {
  const [held, setHeld] = useState(value);
  const moved = String(held) !== String(value);
  // Only a value that wants to move needs to hear of the release.
  const holding = usePointer((pointer) => pointer.pressed && moved);
  if (moved && !holding) setHeld(value);
  return holding ? held : value;
}
