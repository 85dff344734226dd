/** An upright box to search in. It is reused, and passed whole, because V8 allocates for each fraction that is passed alone. */
export class Bounds {
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;

  around(x: number, y: number, halfWidth: number, halfHeight: number): this {
    this.minX = x - halfWidth;
    this.minY = y - halfHeight;
    this.maxX = x + halfWidth;
    this.maxY = y + halfHeight;
    return this;
  }

  contains(x: number, y: number): boolean {
    return x >= this.minX && x <= this.maxX && y >= this.minY && y <= this.maxY;
  }

  touches(other: Bounds): boolean {
    return this.maxX >= other.minX && this.minX <= other.maxX && this.maxY >= other.minY && this.minY <= other.maxY;
  }
}
