// Circles against upright boxes, in closed form: a horde in a maze asks this thousands of times in a tick.
// A test holds both functions against Rapier.
import { hypot } from '../foundation/maths.js';
import type { Pose } from './pose.js';
import { type Contact, NEVER } from './sensor.js';
import type { Span } from './span.js';

export function measureCircleToBox(circle: Pose, box: Pose, contact: Contact): void {
  const dx = circle.x - box.x;
  const dy = circle.y - box.y;
  const outX = Math.abs(dx) - box.geometry.halfWidth;
  const outY = Math.abs(dy) - box.geometry.halfHeight;
  const isAtCorner = outX > 0 && outY > 0;
  const distance = isAtCorner ? hypot(outX, outY) : Math.max(outX, outY);
  const normalX = isAtCorner ? outX / distance : outX > outY ? 1 : 0;
  const normalY = isAtCorner ? outY / distance : 1 - normalX;
  contact.distance = distance - circle.geometry.radius;
  contact.normalX = dx < 0 ? -normalX : normalX;
  contact.normalY = dy < 0 ? -normalY : normalY;
}

/** The share of a move after which a circle of this radius, around the pose's position, first touches the box. */
export function castCircleAtBox(circle: Pose, radius: number, dx: number, dy: number, box: Pose, span: Span): number {
  const { halfWidth, halfHeight } = box.geometry;
  const x = circle.x - box.x;
  const y = circle.y - box.y;
  span.reset(1);
  if (!span.keepWithin(x, dx, halfWidth + radius) || !span.keepWithin(y, dy, halfHeight + radius)) return NEVER;
  const enterX = x + dx * span.from;
  const enterY = y + dy * span.from;
  if (Math.abs(enterX) <= halfWidth || Math.abs(enterY) <= halfHeight) return span.from;
  // It enters the grown box at a corner, which is round.
  const cornerX = enterX < 0 ? -halfWidth : halfWidth;
  const cornerY = enterY < 0 ? -halfHeight : halfHeight;
  return span.keepInCircle(x - cornerX, y - cornerY, dx, dy, radius) ? span.from : NEVER;
}
