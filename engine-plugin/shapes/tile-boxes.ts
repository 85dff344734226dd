// The solid tiles of a map as boxes, where the tiles are drawn. A map's own collider is no guide: on a scaled map
// Excalibur puts it beside the tiles, and it moves a tile's capsule further each time that it builds it.
import * as ex from 'excalibur';
import { mergeTiles } from '../../core/physics/merge-tiles.js';
import type { Box } from '../../core/physics/shape.js';
import { boxesOfPart, partsOf, signsOf, stretchAll } from './collider-boxes.js';
import type { Stretch } from './placement.js';

type AnyMap = ex.TileMap | ex.IsometricMap;
type AnyTile = ex.Tile | ex.IsometricTile;

export const isMap = (entity: unknown): entity is AnyMap =>
  entity instanceof ex.TileMap || entity instanceof ex.IsometricMap;

/** The point of the map that a tile's colliders are measured from. */
function originOf({ x, y, map }: AnyTile): ex.Vector {
  const { tileWidth, tileHeight } = map;
  if (map instanceof ex.TileMap) return ex.vec(x * tileWidth, y * tileHeight);
  return ex.vec(((x - y - 1) * tileWidth) / 2, ((x + y - 2) * tileHeight) / 2);
}

function diamondOf({ x, y, map }: AnyTile): Box {
  const [across, down] = [map.tileWidth / 2, map.tileHeight / 2];
  const points = [ex.vec(0, -down), ex.vec(across, 0), ex.vec(0, down), ex.vec(-across, 0)];
  return { shape: { kind: 'polygon', points }, offset: ex.vec((x - y) * across, (x + y + 1) * down) };
}

export class TileBoxes {
  readonly #map: AnyMap;
  /** Each collider as it was first seen, on its tile. Excalibur overwrites its offset. */
  readonly #onTile = new WeakMap<ex.Collider, readonly Box[]>();
  #boxes: readonly Box[] = [];
  #stretch: Stretch | undefined;
  /** Excalibur makes a new list whenever it builds the map's collider. */
  #parts: readonly ex.Collider[] | undefined;
  /** An isometric map does not notice a change of `isSolid`. */
  #wasSolid: readonly boolean[] = [];

  constructor(map: AnyMap) {
    this.#map = map;
  }

  /** The same list for as long as nothing has changed. */
  read(stretch: Stretch): readonly Box[] {
    const map = this.#map;
    const parts = partsOf(map.get(ex.ColliderComponent).get());
    const isSame = map instanceof ex.TileMap || map.tiles.every((tile, i) => tile.isSolid === this.#wasSolid[i]);
    if (isSame && parts === this.#parts && stretch === this.#stretch) return this.#boxes;
    this.#parts = parts;
    this.#stretch = stretch;
    if (!isSame) this.#wasSolid = map.tiles.map((tile) => tile.isSolid);
    return (this.#boxes = stretchAll([...this.#plainBoxes(), ...this.#customBoxes()], stretch));
  }

  #plainBoxes(): Box[] {
    const map = this.#map;
    const isPlain = (tile: AnyTile) => tile.isSolid && tile.getColliders().length === 0;
    if (map instanceof ex.IsometricMap) return map.tiles.filter(isPlain).map(diamondOf);
    return mergeTiles(map, (index) => isPlain(map.tiles[index]!));
  }

  #customBoxes(): Box[] {
    const tiles = this.#map instanceof ex.TileMap ? this.#map.getColumns().flat() : this.#map.tiles;
    // Backwards, because a collider that tiles share has the offset of the last that Excalibur came to.
    return [...tiles].reverse().flatMap((tile) => {
      const boxes = tile.getColliders().flatMap((collider) => (tile.isSolid ? this.#boxesOf(collider, tile) : []));
      return boxes.map((box) => ({ ...box, offset: originOf(tile).add(ex.vec(box.offset!.x, box.offset!.y)) }));
    });
  }

  #boxesOf(collider: ex.Collider, tile: AnyTile): readonly Box[] {
    const known = this.#onTile.get(collider);
    if (known) return known;
    const map = this.#map;
    const { scale } = map.get(ex.TransformComponent);
    const isPlaced = collider.owner === map;
    const placedAt = originOf(tile).scale(map instanceof ex.TileMap ? scale : ex.Vector.One);
    const boxes = partsOf(collider).flatMap((part) => {
      if (isPlaced) part.update(map.get(ex.TransformComponent).get());
      const unplaced = part === collider ? part.offset : part.offset.add(collider.offset);
      return boxesOfPart(
        part,
        isPlaced ? part.offset.sub(placedAt) : unplaced,
        signsOf(isPlaced ? scale : ex.Vector.One),
      );
    });
    this.#onTile.set(collider, boxes);
    return boxes;
  }
}
