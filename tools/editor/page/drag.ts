/** Follows a pointer that is down, even off its element. Where it is comes in pixels of the window. */
export function drag(
  down: PointerEvent,
  onMove: (event: PointerEvent) => void,
  onEnd?: (hasMoved: boolean) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  let hasMoved = false;
  const move = (event: PointerEvent) => {
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= 3;
    if (hasMoved) onMove(event);
  };
  const end = () => {
    listening.abort();
    onEnd?.(hasMoved);
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
}
