import { useGame, useStore } from '../game-context.js';

export function Notices() {
  const { model, actions } = useGame();
  return (
    <div class="notices" role="status">
      {useStore(model.notices).map(({ topic, kind, text }) => (
        <p key={topic} class={`notice ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
          <span>{text}</span>
          {kind === 'error' && (
            <button type="button" class="button" onClick={() => actions.menu.dismiss(topic)}>
              Dismiss
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
