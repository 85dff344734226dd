import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { CombatWorld } from '../../../core/physics/combat-world.js';

const shape = { kind: 'circle', radius: 4 };

test('hits land by hitbox id and then by age, however the hitboxes were opened and closed', async () => {
  const world = await CombatWorld.create();
  onTestFinished(() => world.dispose());
  world.addBody({ team: 'enemy', x: 0, y: 0, actor: { actorId: 'dummy' } }).addHurtbox({ shape });
  const toggles = fc.array(fc.tuple(fc.nat(99), fc.boolean()), { maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(fc.array(fc.nat(30), { minLength: 100, maxLength: 100 }), toggles, (ids, changes) => {
      const body = world.addBody({ team: 'player', x: 0, y: 0 });
      const hitboxes = ids.map((id) => body.addHitbox({ shape, id }));
      for (const [i, isOpen] of changes) hitboxes[i].setActive(isOpen);
      const expected = hitboxes.filter(({ isActive }) => isActive).sort((a, b) => a.id - b.id);
      expect(world.step().map(({ hitbox }) => hitboxes.indexOf(hitbox))).toEqual(
        expected.map((each) => hitboxes.indexOf(each)),
      );
      expect(world.step()).toEqual([]);
      body.remove();
    }),
    { seed: 1, numRuns: 30 },
  );
});
