// Our geometry against Rapier, on seeded scenes of two shapes. Every question that a scene raises goes to both, and
// where they differ, a third geometry that shares nothing with either measures the gap.
// PHYSICS_FUZZ=20 plays a million scenes.
import { expect, it, onTestFinished } from 'vitest';
import { RNGService } from '../../../core/foundation/rng-service.js';
import { Contact } from '../../../core/physics/contact.js';
import { Geometry } from '../../../core/physics/geometry.js';
import { GeometryJudge } from '../../../core/physics/judge.js';
import { Layer } from '../../../core/physics/layer.js';
import { loadRapier } from '../../../core/physics/load-rapier.js';
import { convexOutline } from '../../../core/physics/polygon.js';
import { Pose } from '../../../core/physics/pose.js';
import { Sensor } from '../../../core/physics/sensor.js';
import { Sweep } from '../../../core/physics/sweep.js';
import { gapBetween, hullOf, runs } from './support/brute-force.js';

/** In pixels, as docs/physics.md states it. */
const toleranceOf = (a, b) => Math.max(0.02, (a.geometry.radius + b.geometry.radius) / 500);
/** The third geometry's own rounding. */
const EXACT = 1e-6;
const KINDS = ['circle', 'box', 'capsule', 'polygon'];
const LAYERS = Object.values(Layer);

const { seed, numRuns } = runs(50_000);
const random = new RNGService(seed).stream('scenes');
const between = (low, high) => low + random.randf() * (high - low);
const spread = (low, high) => low * (high / low) ** random.randf();
const pick = (list) => list[random.randiRange(0, list.length - 1)];

function anyShape(kind, isWhole) {
  const size = () => (isWhole ? random.randiRange(1, 64) : spread(0.5, 500));
  if (kind === 'circle') return { kind, radius: size() };
  if (kind === 'box') return { kind, width: size(), height: size() };
  if (kind === 'capsule') return { kind, radius: size(), length: pick([0, size(), size(), size()]) };
  const [width, height, count] = [size(), size(), random.randiRange(3, 12)];
  const angles = Array.from({ length: count }, (_, i) => ((i + between(0, 0.5)) * 2 * Math.PI) / count);
  const points = angles.map((angle) => ({ x: width * Math.cos(angle), y: height * Math.sin(angle) }));
  return convexOutline(points) ? { kind, points } : anyShape(kind, isWhole);
}

/** A quarter are upright and on whole pixels, for exact ties. Of the others, most are moved to within a graze. */
function anyPair(kinds) {
  const isWhole = random.randf() < 0.25;
  const [a, b] = kinds.map((kind) => new Geometry(anyShape(kind, isWhole)));
  const origin = pick([0, 1000, 10_000_000]);
  const place = () => origin + (isWhole ? Math.round : Number)(between(-1, 1) * (a.radius + b.radius));
  const angle = () => (isWhole ? 0 : pick([0, Math.PI / 2, between(-7, 7), between(-7, 7)]));
  const first = new Pose().set(a, place(), place(), angle());
  const second = new Pose().set(b, origin, origin, angle());
  if (!isWhole && random.randf() < 0.75) {
    const { distance, normalX, normalY } = new Contact().measure(first, second);
    const move = pick([-1, 1]) * spread(1e-4, 2) - distance;
    first.x += normalX * move;
    first.y += normalY * move;
  }
  return [first, second];
}

const FLAT_CORNER = (2 * Math.PI) / 180;

/** Rapier drops a polygon's corners that are nearly flat. This is the least that it can be left with. */
function withoutFlatCorners(shape) {
  if (shape.kind !== 'polygon') return shape;
  const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  const isSharp = (point, i, all) =>
    Math.cos(heading(all.at(i - 1), point) - heading(point, all[(i + 1) % all.length])) < Math.cos(FLAT_CORNER);
  return { ...shape, points: shape.points.filter(isSharp) };
}

function gapOf(a, b, outline = (shape) => shape) {
  const hull = ({ geometry, x, y, angle }) =>
    hullOf({ shape: outline(geometry.shape) }, { x: x - b.x, y: y - b.y, rotation: angle });
  return gapBetween(hull(a), hull(b));
}

it('our geometry and Rapier give the same answer, except within the tolerance, where ours is the exact one', async () => {
  const [ours, rapier] = [new GeometryJudge(), new Sensor(await loadRapier())];
  onTestFinished(() => rapier.free());
  const tally = { overlaps: 0, grazes: { count: 0, widest: 0 }, flatCorners: { count: 0, widest: 0 } };
  const beyond = [];
  const both = {
    overlaps(a, layerA, b, layerB) {
      const answer = rapier.overlaps(a, layerA, b, layerB);
      tally.overlaps += Number(answer);
      if (answer === ours.overlaps(a, layerA, b, layerB)) return answer;
      const gap = gapOf(a, b);
      const tolerance = toleranceOf(a, b);
      const isInFlatCorner = !answer && gapOf(a, b, withoutFlatCorners) > Math.max(gap, -tolerance);
      const kind = isInFlatCorner ? tally.flatCorners : tally.grazes;
      kind.count++;
      kind.widest = Math.max(kind.widest, Math.abs(gap));
      const isOursWrong = answer ? gap < -EXACT : gap > EXACT;
      if (isOursWrong || !(isInFlatCorner || Math.abs(gap) <= tolerance)) {
        const poses = [a, b].map(({ geometry: { shape }, x, y, angle }) => JSON.stringify({ shape, x, y, angle }));
        beyond.push({ gap, rapier: answer, poses });
      }
      return answer;
    },
  };
  const sweep = new Sweep(both);
  for (let scene = 0; scene < numRuns; scene++) {
    const [a, b] = anyPair([KINDS[scene % 4], KINDS[(scene >> 2) % 4]]);
    const [layerA, layerB] =
      random.randf() < 0.9 ? [Layer.player_hitbox, Layer.enemy_hurtbox] : [pick(LAYERS), pick(LAYERS)];
    both.overlaps(a, layerA, b, layerB);
    const reach = 2 * (a.geometry.radius + b.geometry.radius);
    sweep.cast(a, layerA, b, layerB, between(-reach, reach), between(-reach, reach), 1);
  }
  console.log({ scenes: numRuns, questions: ours.queries, ...tally, beyond: beyond.length });
  expect(beyond.slice(0, 3)).toEqual([]);
  expect(tally.overlaps / ours.queries).toBeGreaterThan(0.3);
  expect(tally.overlaps / ours.queries).toBeLessThan(0.8);
});
