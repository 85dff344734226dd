// The order of a game. Every number and every verdict is the core's: this file asks, copies, and asks again.
import type { Plane } from '../rules/defence.js';
import type { Term } from '../rules/spells.js';
import type { Answer, Args, CoreClient, Explained } from './core-client.js';
import type { Board, News, Outcome, Player, Question } from './table.js';

const PROTOCOL_VERSION = '0.1';

/** Thrown from wherever in a round the game ends. */
class GameOver {
  constructor(readonly outcome: Outcome) {}
}

export interface Ending {
  readonly outcome: Outcome;
  readonly board: Readonly<Board>;
}

export async function playGame(core: CoreClient, seed: number, player: Player): Promise<Ending> {
  const board = await setUp(core, seed);
  const game = new Game(core, board, player);
  try {
    for (;;) await game.playRound();
  } catch (ending) {
    if (ending instanceof GameOver) return { outcome: ending.outcome, board };
    throw ending;
  }
}

async function setUp(core: CoreClient, seed: number): Promise<Board> {
  const [{ version }, opening, journey] = await Promise.all([
    core.ask('ping'),
    core.ask('opening'),
    core.ask('journey', seed, 0),
  ]);
  if (version !== PROTOCOL_VERSION) throw new Error(`The core speaks version ${version}, not ${PROTOCOL_VERSION}.`);
  const [raven, shade] = await Promise.all([core.ask('name', opening.rank), core.ask('name', opening.foeRank)]);
  return {
    seed,
    opening,
    round: 0,
    raven,
    shade,
    foe: undefined,
    journey,
    ticks: 0,
    tension: 0,
    living: { x: 0, y: 0, z: 0, w: 0, reflection: 0 },
    progress: { seen: 0, protocols: 0, marks: 0, gifts: [] },
    journal: { epoch: 0, head: 0, nextEpoch: 1 },
    news: [{ text: journey.calculation.verdict, tone: 'story' }],
    workings: [journey.calculation],
  };
}

/** Who enters something in the journal, and its number. */
type Move = readonly [side: Args<'combat-admit'>[5], payload: number];

class Game {
  readonly #core: CoreClient;
  readonly #board: Board;
  readonly #player: Player;

  constructor(core: CoreClient, board: Board, player: Player) {
    this.#core = core;
    this.#board = board;
    this.#player = player;
  }

  async playRound(): Promise<void> {
    const foe = await this.#tick();
    if (await this.#offerStrike(foe)) return;
    await this.#castSpell();
    await this.#defend(foe);
    const { result, name } = await this.#core.ask('promote', this.#board.shade.rank, foe.growth);
    this.#board.shade = { rank: result, name };
  }

  async #tick(): Promise<Answer<'foe'>> {
    const board = this.#board;
    const { certificate } = board.journey;
    board.round++;
    const [{ stagedTicks }, foe] = await Promise.all([
      this.#core.ask('tick-stage', board.ticks, board.raven.rank, certificate),
      this.#core.ask('foe', board.seed, board.round, board.shade.rank, certificate),
    ]);
    board.ticks = stagedTicks;
    board.foe = foe;
    return foe;
  }

  /** Says whether the foe was routed, which ends the round. */
  async #offerStrike(foe: Answer<'foe'>): Promise<boolean> {
    const [core, board] = [this.#core, this.#board];
    const { seed, raven, shade, ticks, tension } = board;
    const strike = await core.ask('first-strike', ticks, tension, board.living.reflection, 0);
    if (!strike.allowed) return false;

    const [fusion, outranked] = await Promise.all([
      core.ask('fuse', raven.rank, shade.rank),
      core.ask('beats', shade.rank, raven.rank),
    ]);
    this.#note(strike);
    const choice = await this.#put({
      kind: 'strike',
      choices: ['STRIKE', 'ENDURE'],
      damage: strike.damage,
      guards: foe.guards,
      form: board.progress.gifts.includes('FORECAST') ? foe.form : undefined,
      fusion: fusion.allowed ? 'now' : outranked.result ? 'missed' : 'later',
    });
    if (choice === 'ENDURE') return false;

    await this.#enterBlow(['PLAYER', strike.damage], [foe.side, foe.guard]);
    const blow = await core.ask('strike-resolve', strike.damage, foe.guard, ticks, tension, shade.rank);
    this.#tell(foe, 'plain');
    this.#tell(blow, blow.routed ? 'good' : 'bad');
    board.ticks = blow.ticks;
    this.#setTension(blow.tension, blow.broken);
    if (!blow.routed) return false;

    board.shade = await core.ask('name', blow.foeRank);
    if (fusion.rank !== null && fusion.name !== null) {
      const admission = await core.ask('certificate-admit', seed, board.journey.certificate, raven.rank, fusion.rank);
      board.raven = { rank: admission.rank, name: fusion.name };
      this.#note(fusion);
      this.#tell(admission, 'good', `You fuse! ${admission.calculation.verdict}`);
      await this.#walk(admission.certificate);
    }
    await this.#observe(foe);
    return true;
  }

  async #castSpell(): Promise<void> {
    const [core, board] = [this.#core, this.#board];
    const moment = [board.seed, board.round, board.ticks, board.raven.rank, board.journey.certificate] as const;
    const law = await core.ask('spell-law', ...moment);
    const termsOf = (index: number) => law.terms.filter(({ pair }) => pair === index).map(({ term }) => term);
    const choices = termsOf(0).flatMap((a) => termsOf(1).flatMap((b) => termsOf(2).map((c) => `${a} ${b} ${c}`)));
    const spell = await this.#put({ kind: 'spell', choices, law });

    const cast = await core.ask('spell-cast', ...moment, ...(spell.split(' ') as [Term, Term, Term]));
    const scores = Object.entries(cast.totals).map(
      ([quality, total]) => `${quality} ${total}/${cast.thresholds[quality as keyof typeof cast.totals]}`,
    );
    board.news.push({ text: `${spell}: ${scores.join(', ')}.`, tone: 'plain' });
    this.#tell(cast, cast.verdict === 'HOLD' ? 'bad' : 'good');
    if (cast.verdict !== 'HOLD') await this.#walk(cast.certificate);
    if (cast.verdict === 'APPEND_WITH_COST') {
      const paid = await core.ask('tension-pay', board.tension, cast.tensionCost);
      this.#note(paid);
      this.#setTension(paid.result, paid.broken);
    }
  }

  async #defend(foe: Answer<'foe'>): Promise<void> {
    const [core, board] = [this.#core, this.#board];
    const blow = [board.seed, board.round, foe.attackRank] as const;
    const roll = await core.ask('defense-roll', ...blow);
    const resolve = (plane: Plane) => core.ask('defense-resolve', ...blow, plane);
    const { x, y, z, w } = board.living;
    const takeIn = ({ damage, plane }: Answer<'defense-resolve'>) =>
      core.ask('living-admit', x, y, z, w, board.ticks, damage, plane);

    const choices = Object.keys(roll.planes) as Plane[];
    // All the answers of one kind are awaited before the next is asked, so the order of queries never varies.
    const defences = board.progress.gifts.includes('REFRACTION') ? await Promise.all(choices.map(resolve)) : undefined;
    const charges = defences && (await Promise.all(defences.map(takeIn)));
    const outlook = defences?.map(({ damage }, i) => ({ damage, reflection: charges![i]!.reflection }));
    this.#note(roll);
    const plane = (await this.#put({ kind: 'plane', choices, roll, outlook })) as Plane;

    const defence = await resolve(plane);
    await this.#enterBlow([foe.side, roll.impact], ['PLAYER', defence.absorbed]);
    const [living, carry] = await Promise.all([
      takeIn(defence),
      core.ask('tension-carry', board.tension, board.ticks, defence.damage),
    ]);
    board.living = living;
    this.#tell(defence, 'plain');
    this.#tell(carry, 'bad', `${carry.calculation.verdict} ${living.calculation.verdict}`);
    this.#note(living);
    this.#setTension(carry.result, carry.broken);
    await this.#observe(foe);
  }

  /** No damage is dealt until the journal holds the attack, and the reaction upon it. */
  async #enterBlow(attack: Move, reaction: Move): Promise<void> {
    await this.#enter('ATTACK', attack);
    if (!(await this.#enter('REACTION', reaction))) throw new Error('The journal held a blow back.');
  }

  async #enter(kind: 'ATTACK' | 'REACTION', [side, payload]: Move): Promise<boolean> {
    const {
      seed,
      journal: { epoch, head, nextEpoch },
    } = this.#board;
    const admission = await this.#core.ask('combat-admit', seed, epoch, head, nextEpoch, head, side, kind, payload);
    this.#board.journal = admission;
    return admission.damageLands;
  }

  async #observe({ form }: Answer<'foe'>): Promise<void> {
    const board = this.#board;
    const { seen, protocols, marks } = board.progress;
    const sighting = await this.#core.ask('progress-observe', seen, protocols, marks, form);
    board.progress = sighting;
    if (sighting.isNew) this.#tell(sighting, 'plain');
    if (!sighting.slotOpen) return;

    const choices = ['FORECAST', 'REFRACTION'] as const;
    const gift = (await this.#put({ kind: 'gift', choices })) as (typeof choices)[number];
    const unlocked = await this.#core.ask('progress-unlock', sighting.seen, sighting.protocols, sighting.marks, gift);
    board.progress = unlocked;
    this.#tell(unlocked, 'good');
  }

  async #walk(certificate: number): Promise<void> {
    const board = this.#board;
    const journey = await this.#core.ask('journey', board.seed, certificate);
    if (journey.calculation.verdict !== board.journey.calculation.verdict) this.#tell(journey, 'story');
    board.journey = journey;
    if (journey.castleReached) throw new GameOver('castle');
  }

  #setTension(tension: number, isBroken: boolean): void {
    this.#board.tension = tension;
    if (isBroken) throw new GameOver('broken');
  }

  async #put(question: Question): Promise<string> {
    const choice = await this.#player(this.#board, question);
    if (choice === undefined) throw new GameOver('unfinished');
    this.#board.news = [];
    this.#board.workings = [];
    return choice;
  }

  #note({ calculation }: Explained): void {
    this.#board.workings.push(calculation);
  }

  #tell(answer: Explained, tone: News['tone'], text = answer.calculation.verdict): void {
    this.#board.news.push({ text, tone });
    this.#note(answer);
  }
}
