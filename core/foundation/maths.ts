// Engines round Math.sin, Math.pow and their kin differently. These use only +, −, ×, ÷ and sqrt, which
// IEEE 754 fixes to the last bit. None depends on the sign of a zero, because JSON does not keep it.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;
// π/2 in two parts; the first has few enough bits that its multiples are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Binary search: the first index below `length` from which a test holds to the end, or else `length`. */
export function firstWhere(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The same direction, between −π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/** Taylor series, good to the last digit or two for |x| ≤ π/4. */
function sinNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s / 20922789888000));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

function sinShifted(angle: number, quarterTurns: number): number {
  const quarters = Math.round(angle / HALF_PI);
  const rest = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (quarters + quarterTurns) & 3;
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? 0 - value : value;
}

export function sin(angle: number): number {
  return sinShifted(angle, 0);
}

export function cos(angle: number): number {
  return sinShifted(angle, 1);
}

/** x + x·s/3 + x·s²/5 + …, which is atan(x) for s = −x² and atanh(x) for s = x². Needs |x| ≤ 0.2. */
function oddSeries(x: number, s: number): number {
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = sum * s + 1 / n;
  return x * sum;
}

/** For 0 ≤ x ≤ 1. Halving the angle twice brings it within reach of the series. */
function atanOfRatio(x: number): number {
  const half = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  const [across, along] = [Math.abs(y), Math.abs(x)];
  const acute = across <= along ? atanOfRatio(across / along) : HALF_PI - atanOfRatio(along / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

function log(x: number): number {
  let twos = 0;
  let rest = x;
  for (; rest > Math.SQRT2; twos++) rest /= 2;
  for (; rest < Math.SQRT1_2; twos--) rest *= 2;
  const ratio = (rest - 1) / (rest + 1);
  return twos * Math.LN2 + 2 * oddSeries(ratio, ratio * ratio);
}

/** Past this, e^x is 0 or infinite as a double. */
const EXP_RANGE = 750;

function exp(power: number): number {
  const x = clamp(power, -EXP_RANGE, EXP_RANGE);
  const twos = Math.round(x / Math.LN2);
  const rest = x - twos * Math.LN2;
  let value = 1;
  for (let n = 14; n > 0; n--) value = 1 + (value * rest) / n;
  for (let n = Math.abs(twos); n > 0; n--) value *= twos > 0 ? 2 : 0.5;
  return value;
}

/** For a base of at least 0; a negative one gives NaN. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (base === 0 || base === Infinity) return base > 0 === exponent > 0 ? Infinity : 0;
  return base > 0 ? exp(exponent * log(base)) : Number.NaN;
}

/**
 * Deterministic replacements for the `Math` functions that differ between JavaScript engines. Use them in behaviours
 * and states.
 */
export const PortableMath = /* @__PURE__ */ Object.freeze({ sin, cos, atan2, hypot, pow });
