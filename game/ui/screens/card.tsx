import type { Calculation, OfferedSacrifice } from 'excalibur-scabbard/core';
import { useId } from 'preact/hooks';
import { percent } from '../../model/figures.js';
import { wordsOf } from '../../model/names.js';
import { type Change, changesOf } from '../../model/stat-lines.js';
import { useGame, useStore } from '../game-context.js';
import { Restraint } from '../parts/build.js';
import { Sprite } from '../parts/sprite.js';

function BeforeAndAfter({ label, before, after }: Change) {
  return (
    <p class="change">
      <span>{label}</span>
      <span class="before">{before}</span>
      <span class="arrow" role="img" aria-label="becomes" />
      <b>{after}</b>
    </p>
  );
}

function Working({ calculation: { relation, equation, steps } }: { calculation: Calculation }) {
  return (
    <div class="working">
      <p>{relation}</p>
      {[equation, ...steps].map((line) => (
        <code key={line}>{line}</code>
      ))}
    </div>
  );
}

function Terms({ card: { id, preview, triggers, shortText } }: { card: OfferedSacrifice }) {
  const { names, run } = useGame().model;
  const { gains, losses } = changesOf(preview, run.registry.balance);
  const { structuralLocks, actionTaxes } = preview.deltas;
  const text = names.description('sacrifices', id);
  const lines = [text, preview.previewText !== shortText && preview.previewText].filter(Boolean).join(' ');
  return (
    <div class="terms">
      <section class="gains">
        <h4>You gain</h4>
        {lines && triggers.length > 0 && <p class="effect">{lines}</p>}
        {gains.map((change) => (
          <BeforeAndAfter key={change.label} {...change} />
        ))}
        {lines && triggers.length === 0 && <p class="flavour">{lines}</p>}
      </section>
      <section class="losses">
        <h4>You lose</h4>
        {structuralLocks.map((lock) => (
          <Restraint key={lock} kind="locks" id={lock} />
        ))}
        {actionTaxes.map((tax) => (
          <Restraint key={tax} kind="taxes" id={tax} />
        ))}
        {losses.map((change) => (
          <BeforeAndAfter key={change.label} {...change} />
        ))}
        {preview.warnings.map((warning) => (
          <p key={warning} class="flavour">
            {warning}
          </p>
        ))}
      </section>
    </div>
  );
}

export function Card({ card, showsWorking }: { card: OfferedSacrifice; showsWorking: boolean }) {
  const { model, actions, pictures } = useGame();
  const { id, tags, rarity, warningLevel, preview } = card;
  const { before, after } = preview;
  const name = model.names.of('sacrifices', id);
  const isOpen = useStore(model.curtain) === 'open';
  const termsId = useId();
  const invitation = { low: 'Take', medium: 'Take, with care', high: 'Take, at great cost' }[warningLevel];
  return (
    <article class={`card frame warning-${warningLevel}`} data-tag={tags[0]} data-rarity={rarity} data-target>
      <header>
        <Sprite picture={pictures.emblem(id, tags)} />
        <h3>{name}</h3>
        <p>{[...tags, rarity].map(wordsOf).join(' · ')}</p>
      </header>
      <div id={termsId} class="card-body">
        {showsWorking ? <Working calculation={preview.calculation} /> : <Terms card={card} />}
        <div class="melting">
          <BeforeAndAfter label="Integrity" before={percent(before.integrity, 1)} after={percent(after.integrity, 1)} />
          <span class="melting-bar" style={{ '--before': before.integrity, '--after': after.integrity }} />
        </div>
      </div>
      <button
        type="button"
        class="take"
        aria-label={`${invitation}: ${name}`}
        aria-describedby={termsId}
        aria-disabled={!isOpen}
        onClick={() => actions.run.chooseCard(id)}
      >
        {invitation}
      </button>
    </article>
  );
}
