import * as ex from 'excalibur';
import * as v from 'valibot';
import type { EnemyBase } from '../../core/actors/enemy-base.js';
import type { Player } from '../../core/actors/player.js';
import type { ProjectileView } from '../../core/actors/views.js';
import type { ShotView } from '../../core/combat/projectile.js';
import type { UnitKind } from '../../core/combat/unit-kind.js';
import type { Unit } from '../../core/combat/unit.js';
import { requireNonNegative } from '../../core/foundation/checks.js';
import { byName, check, flag, matching, ticks } from '../../core/foundation/options.js';
import type { Point } from '../../core/foundation/vocabulary.js';
import { pluginOf } from '../plugin/combat-of.js';
import { projectilesOf, shotsOf } from '../scene/scene-combat.js';
import type { SceneTicker } from '../scene/scene-ticker.js';
import { warnOnce } from '../warnings.js';
import { CrowdFrame, type CrowdList, type CrowdPainter } from './crowd-frame.js';
import { DrawList } from './draw-list.js';
import { NameCheck } from './name-check.js';
import { Silhouettes } from './silhouettes.js';

/** Scenery that is depth-sorted with the crowd. */
export interface CrowdProp extends Point {
  /** Draws in world coordinates. */
  draw(ctx: ex.ExcaliburGraphicsContext): void;
}

/** What a `CrowdActor` draws. Only what you list is drawn. */
export interface CrowdActorOptions {
  /** Graphics by unit kind, or a painter. A kind with no graphic is not drawn. Only a painter can draw dead units. */
  readonly units?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<Unit>;
  /**
   * For `combatOf(scene).shots`: a graphic for each attack's name, or a painter. Each is centred, and rotated to its
   * direction of flight.
   */
  readonly shots?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<ShotView>;
  /** A graphic for each archetype, by its `look` or else its id; or a painter. */
  readonly enemies?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<EnemyBase>;
  /** The same for projectiles. */
  readonly projectiles?: Readonly<Record<string, ex.Graphic>> | CrowdPainter<ProjectileView>;
  /** For the Arena's player. */
  readonly player?: ex.Graphic | CrowdPainter<Player>;
  /** Returns the scenery to sort with the crowd. It is called every frame. */
  readonly props?: () => Iterable<CrowdProp>;
  /** Mirrors the graphic of a unit, an enemy or the player while it faces left. Default: false. */
  readonly flip?: boolean;
  /** The hit flash: a unit, an enemy or the player is drawn white for this many ticks after damage. Default: 0. */
  readonly flashTicks?: number;
  /** The point of a graphic that is drawn at the object's position. Default: the centre. */
  readonly anchor?: ex.Vector;
  /** How far outside the view an object is still drawn. Default: 96 pixels. */
  readonly margin?: number;
  /** The z-index of the whole crowd. */
  readonly z?: number;
}

/** When no tick has been counted for this long, as between the fights of a run, a flash would never end by itself. */
const STANDSTILL_MS = 250;

type Looks<Thing> = ReadonlyMap<string, ex.Graphic> | CrowdPainter<Thing> | undefined;

function looksOf<Thing>(given: Readonly<Record<string, ex.Graphic>> | CrowdPainter<Thing> | undefined): Looks<Thing> {
  return typeof given === 'object' ? new Map(Object.entries(given)) : given;
}

function checkOptions(options: CrowdActorOptions) {
  const graphics = byName(matching((given) => given instanceof ex.Graphic, 'an ex.Graphic'));
  const looks = v.optional(v.lazy((given) => (typeof given === 'function' ? v.unknown() : graphics)));
  const entries = { units: looks, shots: looks, flip: v.optional(flag, false), flashTicks: v.optional(ticks(), 0) };
  return check(v.object(entries, 'Expected an object'), options, "A CrowdActor's setup");
}

function addFromPacks<Thing extends EnemyBase | ProjectileView>(
  frame: CrowdFrame,
  things: readonly Thing[],
  looks: Looks<Thing>,
  option: string,
): void {
  if (typeof looks !== 'object') return looks && frame.addPainted(things, looks);
  const graphicOf = ({ id, look = id }: { readonly id: string; readonly look?: string | undefined }) => {
    const graphic = looks.get(look) ?? looks.get(id);
    if (!graphic) warnOnce(`the CrowdActor's ${option} has no graphic for "${look}".`);
    return graphic;
  };
  frame.addGraphics(things, ({ config }) => config, graphicOf);
}

/** One actor that draws a scene's units, shots and Arena: interpolated, culled, sorted by y, and instanced under WebGL. */
export class CrowdActor extends ex.Actor {
  readonly #units: Looks<Unit>;
  readonly #shots: Looks<ShotView>;
  readonly #enemies: Looks<EnemyBase>;
  readonly #projectiles: Looks<ProjectileView>;
  readonly #player: CrowdActorOptions['player'];
  readonly #props: CrowdActorOptions['props'];
  readonly #margin: number;
  readonly #flips: boolean;
  readonly #flashTicks: number;
  readonly #list: CrowdList = new DrawList();
  readonly #silhouettes = new Silhouettes();
  readonly #kindNames = new NameCheck('units');
  readonly #shotNames = new NameCheck('shots');
  #lastTick = 0;
  #msSinceTick = 0;

  constructor(options: CrowdActorOptions) {
    const { flip, flashTicks } = checkOptions(options);
    const { anchor, z, margin = 96 } = options;
    super({ name: 'crowd', anchor, z, collisionType: ex.CollisionType.PreventCollision });
    this.#units = looksOf(options.units);
    this.#shots = looksOf(options.shots);
    this.#enemies = looksOf(options.enemies);
    this.#projectiles = looksOf(options.projectiles);
    this.#player = options.player;
    this.#props = options.props;
    this.#margin = requireNonNegative(margin, "A CrowdActor's margin");
    this.#flips = flip;
    this.#flashTicks = flashTicks;
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (ctx, elapsedMs) => this.scene && this.#draw(this.scene.engine, ctx, elapsedMs);
  }

  #draw(engine: ex.Engine, ctx: ex.ExcaliburGraphicsContext, elapsedMs: number): void {
    const { alpha = 1, ticker } = pluginOf(engine)?.currentLoop ?? {};
    const tick = ticker?.services.events.now.tick ?? 0;
    this.#msSinceTick = tick === this.#lastTick ? this.#msSinceTick + elapsedMs : 0;
    this.#lastTick = tick;
    const { left, right, top, bottom } = engine.screen.getWorldBounds();
    const margin = this.#margin;
    const frame = new CrowdFrame({
      ctx,
      list: this.#list,
      silhouettes: this.#silhouettes,
      anchor: this.anchor,
      view: { left: left - margin, right: right + margin, top: top - margin, bottom: bottom + margin },
      alpha,
      elapsedMs: this.isPaused ? 0 : elapsedMs,
      // Negative, to differ from the tokens by which Excalibur ticks an animation once a frame.
      token: -2 - engine.stats.currFrame.id,
      flips: this.#flips,
      flashFrom: Math.max(0, tick + 1 - this.#flashTicks),
      flashTo: this.#msSinceTick < STANDSTILL_MS ? tick + 1 : 0,
    });
    if (this.#props) frame.addPainted(this.#props(), (prop) => prop.draw(ctx));
    if (ticker) this.#addCombat(frame, ticker);
    frame.draw();
  }

  /** Of those at one height, the later is in front. */
  #addCombat(frame: CrowdFrame, ticker: SceneTicker): void {
    const [units, player, { arena }, combat] = [this.#units, this.#player, ticker, ticker.members.madeCombat];
    const shots = this.#shots ? shotsOf(ticker) : [];
    if (combat) this.#checkNames(combat.spawned.kinds, shots);
    if (combat && typeof units === 'object') frame.addUnits(combat, units);
    if (combat && typeof units === 'function') frame.addPainted(combat.spawned.live.values(), units, (unit) => unit);
    addFromPacks(frame, arena?.liveEnemies ?? [], this.#enemies, 'enemies');
    if (arena?.player && player) frame.addPainted([arena.player], player instanceof ex.Graphic ? () => player : player);
    if (this.#projectiles) addFromPacks(frame, projectilesOf(ticker), this.#projectiles, 'projectiles');
    if (this.#shots) frame.addShots(shots, this.#shots);
  }

  #checkNames(kinds: ReadonlyMap<string, UnitKind>, shots: readonly ShotView[]): void {
    if (typeof this.#enemies === 'object' && !this.#units) {
      const kind = [...this.#enemies.keys()].find((name) => kinds.has(name));
      if (kind) warnOnce(`"${kind}" is a kind of unit. A CrowdActor draws those by units and shots, not enemies.`);
    }
    if (typeof this.#units === 'object') this.#kindNames.check(this.#units, kinds.keys());
    if (typeof this.#shots !== 'object') return;
    const names = new Set([...kinds.values()].flatMap(({ attacks }) => [...attacks.keys()]));
    for (const { name } of shots) names.add(name);
    this.#shotNames.check(this.#shots, names);
  }
}
