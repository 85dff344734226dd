import { controlAt } from './press-guard.js';

/** A browser gives no click for a tap while another finger is down, as a thumb on the stick is. This gives one. */
export function clickForSecondFingers(): void {
  const pressed = new Map<number, HTMLElement | undefined>();
  addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch' && !event.isPrimary) pressed.set(event.pointerId, controlAt(event));
  });
  addEventListener('pointercancel', ({ pointerId }) => pressed.delete(pointerId));
  addEventListener('pointerup', (event) => {
    const control = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (control && control === controlAt(event)) control.click();
  });
}
