import { useGame, useStore } from '../game-context.js';
import { Button } from './buttons.js';

export function Notices({ kind }: { kind: 'news' | 'error' }) {
  const { model, actions } = useGame();
  const notices = useStore(model.notices).filter((notice) => notice.kind === kind);
  return (
    <div class={`notices ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      {notices.map(({ topic, text }) => (
        <p key={topic} class="notice">
          <span>{text}</span>
          {kind === 'error' && <Button onPress={() => actions.menu.dismiss(topic)}>Dismiss</Button>}
        </p>
      ))}
    </div>
  );
}
