import { render } from 'preact';
import { App } from './app.js';
import { Files } from './files.js';
import { Session } from './session.js';
import { handleKey } from './shortcuts.js';

const session = new Session(() => draw());
const files = new Files(session, import.meta.env.MODE === 'served');
const draw = () => render(<App session={session} files={files} />, document.body);

/** A field makes its edit when it loses the focus. That must come before whatever moves the cursor or reads the file. */
function commitField(unlessIt?: EventTarget | null): void {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field !== unlessIt && !field.closest('dialog')) field.blur();
}

addEventListener('pointerdown', ({ target }) => commitField(target), { capture: true });
addEventListener('keydown', (event) => handleKey(event, session, files, commitField));
addEventListener('focus', () => files.refresh());
addEventListener('beforeunload', (event) => {
  commitField();
  if (session.isDirty) event.preventDefault();
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!session.dialog) files.open([...event.dataTransfer.files]);
});

draw();
files.start();
