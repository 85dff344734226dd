// The game code that the open-rules packs name. The open-rules fixtures were recorded with it, so add to it, but never
// change what is here.
export const OPEN_CODE = {
  behaviours: {
    sapper(enemy, target) {
      enemy.turnToward(target);
      enemy.fire('mine', { from: { x: target.x, y: target.y }, multiplier: 1.5 });
      enemy.tryAttack();
    },
  },
  interceptors: {
    softBack(hit) {
      if (hit.direction.x > 0.9) hit.scale(1.25);
      if (hit.attack === 'ball' && hit.direction.y > 0.9) hit.reflect();
    },
  },
  opcodes: { reap: ({ target, params, strike }) => strike(target, { baseDamage: params.damage }) },
};
