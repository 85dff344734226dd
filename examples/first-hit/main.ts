import * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent, ScabbardPlugin } from 'excalibur-scabbard';

const engine = new ex.Engine({ width: 480, height: 270, plugins: [new ScabbardPlugin()] });
const knight = new ex.Actor({ x: 210, y: 135, width: 32, height: 48, color: ex.Color.White });
const ghoul = new ex.Actor({ x: 270, y: 135, radius: 24, color: ex.Color.Green });

ghoul.addComponent(new HealthComponent({ maxHp: 30 })).addComponent(new HurtboxComponent({ team: 'enemy' }));
ghoul.get(HealthComponent).events.on('damaged', () => ghoul.actions.flash(ex.Color.Red, 200));
ghoul.get(HealthComponent).events.on('died', () => ghoul.kill());

const shape = { kind: 'box', width: 64, height: 32 } as const;
const slash = { shape, offset: ex.vec(32, 0), baseDamage: 12, activeTicks: 6 };
knight.addComponent(new AttackComponent({ team: 'player', attacks: { slash } }));
engine.input.keyboard.on('press', () => knight.get(AttackComponent).start('slash'));

for (const actor of [knight, ghoul]) engine.add(actor);
await engine.start();
