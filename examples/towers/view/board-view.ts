// On a tall screen the camera turns the world a quarter, and the pictures are turned back so that they stand upright.
import * as ex from 'excalibur';
import { type Point, servicesOf, TICK_RATE } from 'excalibur-scabbard';
import { type Owner, rules } from '../data/index.js';
import type { Campaign } from '../model/campaign.js';
import { Factory } from '../model/factory.js';
import { between, distance } from '../model/geometry.js';
import type { Unit } from '../model/unit.js';
import { island, SEASONS } from './art/island.js';
import { arrowhead, cross, hand, pip, ring, routeMark, soldier, wave } from './art/tokens.js';
import { badge, flag, peakOf, tower } from './art/towers.js';
import { Brush } from './brush.js';
import { Effects } from './effects.js';

const SEA_MARGIN = { across: 20, down: 80 };
const MARK_SPACING = 19;
const ROUTE_INSET = 48;
const MAX_DENSITY = 3;
const WAVES = 46;

/** Draws the whole match, through one actor. */
export class BoardView extends ex.Actor {
  readonly #campaign: Campaign;
  readonly #effects = new Effects();
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #brush!: Brush;
  #fittedTo = '';
  #turn = 0;
  #time = 0;

  constructor(campaign: Campaign) {
    super();
    this.#campaign = campaign;
    campaign.onCue((cue) => this.#effects.show(cue));
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (ctx, elapsedMs) => this.#draw(ctx, elapsedMs / 1000);
  }

  override onPreUpdate({ screen, currentScene: scene, graphicsContext }: ex.Engine): void {
    const { width, height } = screen.resolution;
    const { level } = this.#campaign.match;
    const fit = `${width} ${height} ${screen.pixelRatio} ${level.name}`;
    if (fit === this.#fittedTo) return;
    this.#fittedTo = fit;

    const { island: land } = rules;
    const isTall = height > width;
    const [across, down] = isTall ? [land.height, land.width] : [land.width, land.height];
    const zoom = Math.min(width / (across + SEA_MARGIN.across), height / (down + SEA_MARGIN.down));
    this.#turn = isTall ? -Math.PI / 2 : 0;
    Object.assign(scene.camera, { pos: ex.vec(land.x, land.y), rotation: this.#turn, zoom });
    scene.backgroundColor = ex.Color.fromHex(SEASONS[level.season].sea);
    this.#brush = new Brush(graphicsContext, ex.clamp(zoom * screen.pixelRatio, 1, MAX_DENSITY));
  }

  readonly #upright = ({ x, y }: Point): Point => ex.vec(x, y).rotate(this.#turn);

  #draw(ctx: ex.ExcaliburGraphicsContext, seconds: number): void {
    if (!this.#fittedTo) return;
    const { match } = this.#campaign;
    if (!this.#calm.matches) this.#time += seconds;
    ctx.save();
    ctx.rotate(-this.#turn);
    this.#drawSea();
    this.#brush.stamp(island(match.level, this.#upright), ex.Vector.Zero);
    for (const factory of match.factories)
      if (factory.target && !match.winner) this.#drawRoute(factory, factory.target, factory.owner);
    this.#drawChoices();
    const figures = [
      ...match.factories.map((factory) => ({ y: this.#upright(factory).y + 16, draw: () => this.#drawTower(factory) })),
      ...[...match.units].map((unit) => ({ y: this.#upright(unit.body).y, draw: () => this.#drawSoldier(unit) })),
    ];
    for (const { draw } of figures.sort((a, b) => a.y - b.y)) draw();
    for (const factory of match.factories) this.#drawBadge(factory);
    this.#effects.draw(this.#brush, this.#upright, seconds);
    this.#drawAim();
    this.#drawLesson();
    ctx.restore();
  }

  #drawSea(): void {
    const { x, y, width, height } = rules.island;
    for (let i = 0; i < WAVES; i++) {
      // The golden angle spreads them round the coast with no pattern.
      const [angle, reach] = [i * 2.4, 0.58 + ((i * 0.37) % 0.3)];
      const at = this.#upright({ x: x + Math.cos(angle) * width * reach, y: y + Math.sin(angle) * height * reach });
      const phase = this.#time * 0.7 + i;
      this.#brush.stamp(wave, { x: at.x + 8 * Math.cos(phase), y: at.y }, { opacity: 0.22 + 0.2 * Math.sin(phase) });
    }
  }

  /** @param target A factory, or wherever the pointer is. */
  #drawRoute(source: Factory, target: Point, owner: Owner): void {
    const [from, to] = [this.#upright(source), this.#upright(target)];
    const length = distance(from, to);
    if (length < ROUTE_INSET) return;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    let end = length;
    if (target instanceof Factory) {
      // It stops short of the roof and the badge, and two routes that meet head on each keep to their own half.
      end = target.target === source ? length / 2 - 12 : length - ROUTE_INSET - 34 * Math.sin(angle) ** 2;
    }
    for (let along = 22 + ((this.#time * 30) % MARK_SPACING); along < end - 8; along += MARK_SPACING)
      this.#brush.stamp(routeMark(owner), between(from, to, along / length), { angle });
    this.#brush.stamp(arrowhead(owner), between(from, to, end / length), { angle });
  }

  /** Rings round the chosen factory, and round all that it can reach. */
  #drawChoices(): void {
    const { gesture, match } = this.#campaign;
    if (!gesture.source) return;
    for (const factory of [gesture.source, ...match.neighboursOf(gesture.source)]) {
      const isChosen = factory === gesture.source || factory === gesture.over;
      const { x, y } = this.#upright(factory);
      const scale = isChosen ? 1.25 : 1.1 + 0.04 * Math.sin(this.#time * 6);
      this.#brush.stamp(ring(isChosen ? '#ffb81f' : '#5aa2ff'), { x, y: y + 16 }, { scale, scaleY: 0.58 });
    }
  }

  #drawAim(): void {
    const { gesture, match } = this.#campaign;
    const { source, over, point } = gesture;
    if (!source || !point) return;
    const isBlocked = over !== undefined && !match.neighboursOf(source).includes(over);
    this.#drawRoute(source, over ?? point, isBlocked ? 'nobody' : 'player');
    if (isBlocked) this.#brush.stamp(cross, this.#upright(over));
  }

  #drawTower(factory: Factory): void {
    const { x, y } = this.#upright(factory);
    const squash = this.#calm.matches ? 0 : this.#effects.squashOf(factory);
    const top = { x, y: y + peakOf(factory.level) * (1 - squash) };
    const flutter = 0.88 + 0.12 * Math.sin(this.#time * 5 + x);
    if (factory.owner !== 'nobody') this.#brush.stamp(flag(factory), top, { scaleX: flutter });
    this.#brush.stamp(tower(factory), { x, y }, { scaleX: 1 + squash, scaleY: 1 - squash });
  }

  #drawBadge(factory: Factory): void {
    const { x, y } = this.#upright(factory);
    this.#brush.stamp(badge(factory), { x, y: y + 41 });
    const levels = rules.factory.ticksPerUnit.length;
    for (let i = 0; i < levels; i++) {
      const eighths = Math.floor(8 * ex.clamp(factory.level + factory.levelProgress - i, 0, 1));
      this.#brush.stamp(pip(eighths), { x: x + 12 * (i - (levels - 1) / 2), y: y + 61 });
    }
  }

  #drawSoldier({ body, side }: Unit): void {
    const behind = (1 - servicesOf(this.scene!.engine).scabbard.alpha) / TICK_RATE;
    const { x, y } = this.#upright({ x: body.x - body.vx * behind, y: body.y - body.vy * behind });
    const heading = this.#upright({ x: body.vx, y: body.vy });
    const step = (x * heading.x + y * heading.y) / rules.unit.speed / 7;
    const at = { x, y: y - 2.5 * Math.abs(Math.sin(step)) };
    const stride = Number(Math.abs(Math.sin(step)) < 0.7);
    this.#brush.stamp(soldier(side, stride), at, { scale: 1.2, scaleX: heading.x < 0 ? -1 : 1 });
  }

  /** A hand that acts out the drag, or the cut. */
  #drawLesson(): void {
    const { lesson, gesture, match } = this.#campaign;
    const home = match.factories.find(({ owner, target }) => owner === 'player' && (lesson === 'drag' || target));
    if (!home || gesture.source || gesture.point || match.winner) return;
    const phase = this.#calm.matches ? 0.6 : (this.#time / 2.2) % 1;
    const share = 0.5 - Math.cos(Math.PI * ex.clamp((phase - 0.2) / 0.55, 0, 1)) / 2;
    const pose = { opacity: Math.min(1, phase * 10, (1 - phase) * 10) };
    if (lesson === 'drag') {
      const [cheapest = home] = match.neighboursOf(home).toSorted((a, b) => a.currentHp - b.currentHp);
      const tip = between(home, cheapest, share);
      this.#drawRoute(home, tip, 'player');
      this.#brush.stamp(hand, this.#upright(tip), pose);
    } else if (lesson === 'cut' && home.target) {
      const middle = between(home, home.target, 0.5);
      const across = ex.vec(home.y - middle.y, middle.x - home.x).normalize();
      this.#brush.stamp(hand, this.#upright(ex.vec(middle.x, middle.y).add(across.scale(130 * (share - 0.5)))), pose);
    }
  }
}
