import type { ExcaliburGraphicsContext, Scene } from 'excalibur';
import type {
  EnemyBase,
  EnemyConfig,
  Player,
  Point,
  ProjectileView,
  CrowdProp,
  RunCoordinator,
} from 'excalibur-scabbard';
import { isFoe } from '../../model/run-view.js';
import { meltOf } from '../art/knight/body.js';
import { Layout } from '../art/rooms/layout.js';
import type { ModArt } from '../mod-art.js';
import { clamp, mix } from '../paint/noise.js';
import { INK } from '../paint/palette.js';
import { drawAltar, placeAltar } from './altar-view.js';
import { drawGlints, drawMotes, shed } from './ambience.js';
import { Atlas } from './atlas.js';
import { AttackPainter } from './attack-view.js';
import { Brush } from './brush.js';
import { CameraRig, leadOf } from './camera-rig.js';
import { Debris } from './debris.js';
import { Effects } from './effects.js';
import { EnemyView, isSwarm } from './enemy-view.js';
import { Flashes } from './flashes.js';
import { type Frame, isInView, placeOf, type ViewSettings } from './frame.js';
import { fusesOf } from './fuses.js';
import { KnightView, MELTING_TICKS } from './knight-view.js';
import { flameRadius } from './lights.js';
import { Numbers } from './numbers.js';
import { drawPointer, FEW_ENEMIES } from './pointers.js';
import { drawProjectileAir, drawProjectileFloor } from './projectile-view.js';
import { Reactions } from './reactions.js';
import { knightSprites, rehearse, stageSprites } from './rehearsal.js';
import { RoomView } from './room-view.js';
import { likelyVenues, type Venue, venueOf } from './venues.js';
import { Watcher } from './watcher.js';

/** Effects slow to this pace during hit-stop. */
const FROZEN_PACE = 0.4;
const FADE_IN_TICKS = 18;
/** The altar waits for the last foe to finish falling. */
const ALTAR_DELAY_TICKS = { wave: 12, boss: 70 };
/** Time in each frame for painting ahead. Most is done behind an altar's cards, where a slow frame does no harm. */
const SPARE_MS = { fight: 2, altar: 12 };
const ALTAR_COVERED_TICKS = 60;
/** Trails are solid under the crowd and faint over it, so that they never hide what they cut. */
const TRAIL_OVERHEAD_OPACITY = 0.3;

/** What one picture shows, gathered once before its layers are drawn. */
interface Picture {
  readonly frame: Frame;
  readonly room: RoomView;
  readonly player: Player;
  readonly enemies: readonly { readonly enemy: EnemyBase; readonly at: Point }[];
  readonly altar: Point | undefined;
}

/** Turns a run into pictures: `advance` once a frame, then the layers from the bottom up. */
export class Director {
  readonly #run: RunCoordinator;
  readonly #settings: () => ViewSettings;
  readonly #atlas = new Atlas();
  readonly #effects = new Effects();
  readonly #numbers = new Numbers();
  readonly #flashes = new Flashes();
  readonly #camera = new CameraRig();
  readonly #enemies: EnemyView;
  readonly #knight = new KnightView(this.#flashes);
  readonly #watcher = new Watcher();
  readonly #debris: Debris;
  readonly #fuses: ReadonlyMap<string, EnemyConfig>;
  readonly #reactions: Reactions;
  readonly #attacks: AttackPainter;
  /** The present room, and those that may come next. */
  #rooms = new Map<string, RoomView>();
  #picture: Picture | undefined;
  #rehearsal: Iterator<unknown>;
  #altarDue = -Infinity;
  #enteredAt = -Infinity;

  constructor(scene: Scene, run: RunCoordinator, settings: () => ViewSettings, modArt: ModArt) {
    this.#run = run;
    this.#settings = settings;
    this.#enemies = new EnemyView(this.#flashes, modArt);
    this.#attacks = new AttackPainter(run.registry.projectiles);
    this.#rehearsal = this.#prepare();
    this.#debris = new Debris(scene);
    this.#fuses = fusesOf(run.registry);
    this.#reactions = new Reactions(run, {
      settings,
      debris: this.#debris,
      fuses: this.#fuses,
      watcher: this.#watcher,
      effects: this.#effects,
      numbers: this.#numbers,
      flashes: this.#flashes,
      camera: this.#camera,
      enemies: this.#enemies,
      knight: this.#knight,
    });
    this.#reactions.listen();
    run.on('state_ready', () => this.#cut());
    run.events.on('boss_died', () => (this.#altarDue = this.#effects.now + ALTAR_DELAY_TICKS.boss));
    // Unlike a change of phase, this is not announced by a restore, so seeking in a replay does not blink.
    run.events.on('stage_started', ({ kind }) => {
      if (kind === 'sacrifice') {
        this.#altarDue = Math.max(this.#altarDue, this.#effects.now + ALTAR_DELAY_TICKS.wave);
        this.#rehearsal = this.#prepare();
        return;
      }
      this.#cut();
      this.#enteredAt = this.#effects.now;
    });
  }

  get frame(): Frame | undefined {
    return this.#picture?.frame;
  }

  /** Where light comes from, besides the knight. */
  get lamps(): readonly Point[] {
    const { room, altar } = this.#picture ?? {};
    return [...(room?.lamps ?? []), ...(altar ? [{ x: altar.x, y: altar.y - 24 }] : [])];
  }

  advance(elapsedTicks: number, blend: number, screen: { width: number; height: number }): void {
    const { player, encounter, phase, hitStop, liveEnemies } = this.#run;
    const ticks = elapsedTicks * (hitStop && this.#isFighting ? FROZEN_PACE : 1);
    this.#effects.advance(ticks);
    this.#debris.advance(ticks);
    this.#flashes.forgetOld(this.#effects.now);
    rehearse(this.#rehearsal, this.#spareMs);
    this.#picture = undefined;
    if (!player || !encounter.layout) return;

    this.#watcher.look(player, liveEnemies, encounter.projectiles, this.#reactions);
    const room = this.#roomFor(venueOf(encounter.layout, this.#run.route));
    const { layout } = room;
    const { now } = this.#effects;
    const settings = this.#settings();
    const knight = placeOf(player, blend);
    const centre = this.#camera.follow(
      {
        knight,
        lead: this.#isFighting ? leadOf(player, this.#run.boss, screen, settings) : { x: 0, y: -16 },
        room: layout,
        screen,
        settings,
      },
      elapsedTicks,
    );
    const [left, top] = [centre.x - screen.width / 2, centre.y - screen.height / 2];
    const bounds = { left, top, right: left + screen.width, bottom: top + screen.height };
    const guttered = player.state === 'dead' ? mix(1, 0.25, clamp((now - this.#knight.diedAt) / MELTING_TICKS)) : 1;
    const flame = { x: knight.x, y: knight.y - 8, radius: flameRadius(player.stats.integrity) * guttered };
    const frame = { now, blend, bounds, layout, settings, flame };
    const enemies = liveEnemies.map((enemy) => ({ enemy, at: placeOf(enemy, blend) }));
    this.#picture = {
      frame,
      room,
      player,
      enemies,
      altar: phase === 'sacrifice' ? placeAltar(layout, player) : undefined,
    };
    if (!settings.reducedMotion) shed(this.#effects, frame, player, ticks);
  }

  /** Under the darkness. */
  drawGround(ctx: ExcaliburGraphicsContext): void {
    this.#layer(ctx, (brush, { frame, room }) => {
      room.drawGround(brush, frame);
      if (!frame.settings.reducedMotion) drawGlints(brush, frame);
      this.#effects.drawDecals(brush, frame);
    });
  }

  /** Over the darkness and under everyone's feet. */
  drawFloor(ctx: ExcaliburGraphicsContext): void {
    this.#layer(ctx, (brush, picture) => {
      const { frame, room, player, enemies } = picture;
      room.drawCandles(brush, frame);
      for (const { enemy, at } of enemies) this.#enemies.drawIfFlat(brush, frame, enemy, at);
      this.#debris.draw(brush, frame);
      this.#effects.drawFlipbooks(brush, true);
      for (const { enemy, at } of enemies) {
        if (isInView(frame.bounds, at.x, at.y, 32)) this.#enemies.drawFloor(brush, frame, enemy, at);
      }
      for (const shot of this.#run.encounter.projectiles)
        drawProjectileFloor(brush, frame, shot, placeOf(shot, frame.blend), this.#attacks);
      for (const { enemy, at } of enemies)
        this.#attacks.drawTelegraph(brush, frame, enemy, at, isSwarm(enemy.config) ? 0.6 : 1);
      this.#drawTrails(brush, picture, 1);
      this.#knight.drawFloor(brush, player, placeOf(player, frame.blend), this.#isFighting);
    });
  }

  /** For the crowd to sort among the fighters. */
  props(): CrowdProp[] {
    if (!this.#picture) return [];
    const { frame, room, player, enemies, altar } = this.#picture;
    const fighters = [player, ...enemies.filter(({ enemy }) => !enemy.isNeutral).map(({ at }) => at)];
    // They sort by their middles, as bodies do.
    const standing = ({ x, y }: Point, draw: (brush: Brush) => void): CrowdProp => ({
      x,
      y: y - 14,
      draw: (ctx) => this.#layer(ctx, draw),
    });
    const props = room.props.map((prop) => standing(prop, (brush) => room.drawProp(brush, frame, prop, fighters)));
    for (const { config, age, x, y } of this.#run.encounter.projectiles) {
      const prop = this.#fuses.get(config.id);
      const draw = (brush: Brush) => this.#enemies.drawFuse(brush, frame, prop!, { x, y }, age / config.armTicks);
      if (prop && age <= config.armTicks) props.push({ x, y, draw: (ctx) => this.#layer(ctx, draw) });
    }
    return altar
      ? [...props, standing(altar, (brush) => drawAltar(brush, frame, altar, frame.now - this.#altarDue))]
      : props;
  }

  drawEnemy(ctx: ExcaliburGraphicsContext, enemy: EnemyBase, at: Point): void {
    this.#layer(ctx, (brush, { frame }) => this.#enemies.drawBody(brush, frame, enemy, at));
  }

  drawKnight(ctx: ExcaliburGraphicsContext, at: Point): void {
    this.#layer(ctx, (brush, { frame, player }) => this.#knight.drawBody(brush, frame, player, at, this.#loadoutId));
  }

  /** The knight's shots fly among the crowd. Those that can hurt him are drawn later, where nothing hides them. */
  drawShot(ctx: ExcaliburGraphicsContext, shot: ProjectileView, at: Point): void {
    if (shot.team === 'player') this.#layer(ctx, (brush) => drawProjectileAir(brush, shot, at, this.#watcher));
  }

  /** Over everyone's heads. */
  drawAir(ctx: ExcaliburGraphicsContext): void {
    this.#layer(ctx, (brush, picture) => {
      const { frame, player, enemies } = picture;
      const { bounds, blend } = frame;
      const seen = enemies.filter(({ at }) => isInView(bounds, at.x, at.y, 96));
      const knight = placeOf(player, blend);
      this.#drawTrails(brush, picture, TRAIL_OVERHEAD_OPACITY);
      this.#effects.drawParticles(brush);
      this.#effects.drawFlipbooks(brush, false);
      // Nothing is allowed to hide the knight: he shows through his own sparks, and whoever stands before him.
      if (player.attack || seen.some(({ enemy, at }) => this.#enemies.hides(enemy, at, knight))) {
        ctx.opacity = 0.88;
        this.drawKnight(ctx, knight);
        ctx.opacity = 1;
      }
      if (!frame.settings.reducedMotion) drawMotes(brush, frame);
      for (const { enemy, at } of seen) this.#enemies.drawOverhead(brush, frame, enemy, at);
      this.#numbers.draw(brush, frame.now);
      for (const shot of this.#run.encounter.projectiles) {
        if (shot.team !== 'player' && isInView(bounds, shot.x, shot.y, shot.config.radius + 48))
          drawProjectileAir(brush, shot, placeOf(shot, blend), this.#watcher);
      }
      const foes = this.#isFighting ? enemies.filter(({ enemy }) => isFoe(enemy)) : [];
      for (const { enemy, at } of foes) {
        const isThreat = enemy === this.#run.boss || (enemy.state === 'WINDUP' && !isSwarm(enemy.config));
        if (foes.length <= FEW_ENEMIES || isThreat) drawPointer(brush, bounds, at);
      }
      ctx.opacity = clamp(1 - (frame.now - this.#enteredAt) / FADE_IN_TICKS);
      if (ctx.opacity) brush.rect(INK, bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
      ctx.opacity = 1;
    });
  }

  get #isFighting(): boolean {
    return this.#run.phase === 'wave' || this.#run.phase === 'boss';
  }

  get #spareMs(): number {
    if (this.#run.phase !== 'sacrifice') return SPARE_MS.fight;
    return this.#effects.now > this.#altarDue + ALTAR_COVERED_TICKS ? SPARE_MS.altar : 0;
  }

  get #loadoutId(): string {
    return this.#run.loadout?.id ?? '';
  }

  #layer(ctx: ExcaliburGraphicsContext, draw: (brush: Brush, picture: Picture) => void): void {
    if (this.#picture) draw(new Brush(ctx, this.#atlas), this.#picture);
  }

  #drawTrails(brush: Brush, { frame, player, enemies }: Picture, opacity: number): void {
    for (const { enemy, at } of enemies) if (!enemy.isNeutral) this.#attacks.drawTrail(brush, enemy, at, opacity);
    this.#attacks.drawTrail(brush, player, placeOf(player, frame.blend), opacity);
  }

  /** The state has jumped, so nothing that was in the air belongs any more. */
  #cut(): void {
    this.#effects.clear();
    this.#debris.clear();
    this.#watcher.forget();
    this.#numbers.clear();
    this.#flashes.clear();
    this.#camera.cut();
    this.#knight.diedAt = this.#enteredAt = this.#altarDue = -Infinity;
    this.#rehearsal = this.#prepare();
  }

  #roomFor({ key, arena, dressing }: Venue): RoomView {
    const isTrap = (id: string) => this.#enemies.creatureOf(this.#run.registry.enemies.get(id)!).isFlat;
    const room =
      this.#rooms.get(key) ?? new RoomView(new Layout(arena, dressing, Object.values(arena.props ?? {}).some(isTrap)));
    this.#rooms.set(key, room);
    return room;
  }

  /** Paints ahead for the fight that is on or comes next, and lets go of other rooms. */
  *#prepare(): Generator<unknown> {
    const { registry, stage, player, state, encounter, route, doors } = this.#run;
    const from = Math.max(
      0,
      registry.stages.findIndex(({ id }) => id === stage?.id),
    );
    const fight = registry.stages.slice(from).find((each) => each.kind !== 'sacrifice');
    const present = encounter.layout ? [venueOf(encounter.layout, route)] : [];
    const venues = this.#isFighting || !fight ? present : likelyVenues(registry, fight, doors);
    const kept = [...present, ...venues].map(({ key }) => key);
    this.#rooms = new Map([...this.#rooms].filter(([key]) => kept.includes(key)));

    const { combo, heavyAttack } = player?.config ?? registry.player;
    for (const id of [...combo, heavyAttack]) {
      for (const sprite of this.#attacks.spritesOf(registry.attacks.get(id)!, true)) yield this.#atlas.cel(sprite);
    }
    for (const sprite of knightSprites(meltOf(state.integrity), this.#loadoutId)) yield this.#atlas.cel(sprite);
    for (const sprite of fight ? stageSprites(registry, fight, this.#attacks, this.#enemies) : [])
      yield this.#atlas.cel(sprite);
    for (const venue of venues) yield* this.#roomFor(venue).prepare();
  }
}
