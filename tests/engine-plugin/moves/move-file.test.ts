// @vitest-environment happy-dom
// The fixture is a file as version 1 saved it. It must never be changed, and must always play as it does here.
import * as ex from 'excalibur';
import { animationsFromMoves, AttackComponent, Combat } from 'excalibur-scabbard/hits';
import { expect, it, onTestFinished } from 'vitest';
import { addTarget, collectWarnings, hpOf, startGame } from '../support.js';
import file from './fixtures/moves-v1.json';

it('its attacks go straight into a kind', async () => {
  const combat = await Combat.create();
  onTestFinished(() => combat.dispose());
  combat.define('knight', { team: 'player', maxHp: 1, attacks: file.attacks });
  combat.define('post', { team: 'enemy', maxHp: 100, radius: 8 });
  const { attacks } = combat.spawn('knight', { x: 0, y: 0 });
  const damage = [];
  attacks.on('hit', ({ result }) => damage.push(result.finalDamage));
  combat.spawn('post', { x: 20, y: 0 });
  attacks.start('slash');
  for (let tick = 0; tick < 80; tick++) {
    if (tick === 20) attacks.queue('bolt');
    if (tick === 60) attacks.release();
    combat.step();
  }
  expect(damage).toEqual([10, 5, 6]);
});

it('its attacks go straight into a component, which shows the animation of the same name', async () => {
  collectWarnings();
  const { scene, frames } = await startGame();
  const animations = animationsFromMoves(file, new ex.ImageSource('knight.png'));
  const original = new AttackComponent({ team: 'player', attacks: file.attacks, animations });
  const [knight, attacks] = [new ex.Actor(), original.clone()];
  scene.add(knight.addComponent(attacks));
  const target = addTarget(scene, { x: 20 });
  const shown = [];
  attacks.on('hit', () => shown.push(knight.graphics.current.currentFrame.graphic));
  frames();
  attacks.start('slash');
  frames(40);
  expect(hpOf(target)).toBe(985);
  expect(shown.map(({ id }) => id)).toEqual([1, 2].map((i) => animations.slash.frames[i].graphic.id));
});

it("an attack's own animation comes before one of its name, and a wrong one is named", async () => {
  const { scene, frames } = await startGame();
  const animationOf = (duration) => new ex.Animation({ frames: [{ duration }] });
  const slash = { ...file.attacks.slash, animation: animationOf(1) };
  const attacks = new AttackComponent({ team: 'player', attacks: { slash }, animations: { slash: animationOf(2) } });
  const knight = new ex.Actor().addComponent(attacks);
  scene.add(knight);
  frames();
  attacks.start('slash');
  expect(knight.graphics.current.currentFrame.duration).toBe(1);
  expect(() => new AttackComponent({ team: 'player', attacks: {}, animations: { slash: 3 } })).toThrow(
    'animations.slash',
  );
});
