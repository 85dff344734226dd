import {
  bile,
  bone,
  cold,
  crimson,
  dust,
  flame,
  type Ramp,
  rose,
  steel,
  teal,
  violet,
  wax,
} from '../../paint/palette.js';

const RAMPS: ReadonlyMap<string, Ramp> = new Map(
  Object.entries({
    arrow: bone,
    bone,
    orb: cold,
    cold,
    water: teal,
    dust: violet,
    smoke: dust,
    ember: flame,
    fire: flame,
    wax,
    shock: bone,
    summons: violet,
    steel,
    blood: crimson,
    bile,
  }),
);

/** What a projectile or an effect with a given look is made of. */
export const rampFor = (look: string): Ramp => RAMPS.get(look) ?? rose;
