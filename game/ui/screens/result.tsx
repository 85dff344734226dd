import type { ComponentChildren } from 'preact';
import { decimal, duration, percent } from '../../model/figures.js';
import { damagePerSecond, type PastRun, planOf } from '../../model/past-runs.js';
import { useGame, useStore } from '../game-context.js';
import { CardList } from '../parts/build.js';
import { Button, FileButton } from '../parts/buttons.js';
import { Menu } from '../parts/menu.js';
import { Sprite } from '../parts/sprite.js';
import { NextRank } from './ranks.js';

export const headlineOf = ({ outcome }: PastRun) => (outcome === 'victory' ? 'Still burning' : 'Snuffed out');

export function epitaphOf({ outcome, integrity, place, killedBy }: PastRun): string {
  if (outcome === 'victory') return `You came through the crypt with ${percent(integrity, 1)} of yourself.`;
  return [place, killedBy && `put out by ${killedBy}`].filter(Boolean).join(' · ');
}

function Sources({ heading, kind, sources }: { heading: string; kind: string; sources: PastRun['dealt'] }) {
  const largest = Math.max(...sources.map(({ damage }) => damage));
  return (
    <section class={`sources ${kind}`} aria-label={heading}>
      <h4 class="rule">{heading}</h4>
      {sources.length === 0 && <p class="aside">None.</p>}
      {sources.map(({ name, damage }) => (
        <p key={name} style={{ '--share': damage / largest }}>
          <span>{name}</span>
          <b>{decimal(damage, 0)}</b>
        </p>
      ))}
    </section>
  );
}

/** @param children The ways on from here. */
function ResultSheet({ past, children }: { past: PastRun; children: ComponentChildren }) {
  const { model, actions, pictures } = useGame();
  const { outcome, integrity, loadout, rank } = past;
  const curtain = useStore(model.curtain);
  if (curtain === 'closed') return null;

  const facts = [
    ...(rank ? [['Rank', rank.name] as const] : []),
    ['Time', duration(past.ticks)],
    ['Slain', past.kills],
    ['Integrity', percent(integrity, 1)],
    ['Damage per second', decimal(damagePerSecond(past))],
    ['Seed', past.seedText],
  ] as const;

  return (
    <Menu label="Result" class={`result sheet ${outcome} ${curtain}`}>
      <header>
        {outcome === 'victory' && <Sprite picture={pictures.knight(integrity, loadout?.id)} />}
        <h2 class="heading">{headlineOf(past)}</h2>
        <p class="aside">{epitaphOf(past)}</p>
      </header>
      <div class="panel frame">
        <dl class="facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class={label === 'Seed' ? 'seed' : undefined}>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="result-columns">
          <Sources heading="Damage dealt" kind="dealt" sources={past.dealt} />
          <Sources heading="Damage taken" kind="taken" sources={past.taken} />
          <section aria-label="Build">
            <h4 class="rule">{loadout ? `${loadout.name} build` : 'Build'}</h4>
            <CardList cards={past.cards} integrity={integrity} isBrief />
          </section>
        </div>
      </div>
      {/* Until the curtain is open, a press that was meant for the fight must do nothing. */}
      <div class="result-buttons" inert={curtain !== 'open'}>
        {children}
        <div class="buttons minor">
          {past.replay ? (
            <>
              <Button onPress={() => actions.replay.watch(past.replay!)}>Watch replay</Button>
              <Button onPress={() => actions.replay.export(past.replay!)}>Export replay</Button>
            </>
          ) : (
            <p class="aside">There was no room to keep its replay.</p>
          )}
          <FileButton name="replay" onChoose={([file]) => actions.replay.import(file!)}>
            Import replay
          </FileButton>
          <Button onPress={() => actions.run.copyLink(planOf(past))}>Copy seed link</Button>
        </div>
      </div>
    </Menu>
  );
}

export function Result() {
  const { model, actions } = useGame();
  const past = useStore(model.shownRun);
  if (!past) return null;
  return (
    <ResultSheet past={past}>
      {past.outcome === 'victory' && <NextRank />}
      <div class="buttons">
        <Button onPress={() => actions.run.restart({ sameSeed: true })}>Same seed</Button>
        <Button look="primary" isFirst onPress={() => actions.run.restart({ sameSeed: false })}>
          Descend again
        </Button>
        <Button onPress={() => actions.menu.show('title')}>Title</Button>
      </div>
    </ResultSheet>
  );
}

/** A result that was opened from the history. */
export function PastResult() {
  const { model, actions } = useGame();
  const past = useStore(model.shownRun)!;
  return (
    <ResultSheet past={past}>
      <div class="buttons">
        <Button isFirst onPress={() => actions.menu.back()}>
          Back
        </Button>
        <Button look="primary" onPress={() => actions.run.prepare(planOf(past))}>
          Play this seed
        </Button>
      </div>
    </ResultSheet>
  );
}
