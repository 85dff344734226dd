import { useEffect } from 'preact/hooks';
import { ActionButton } from './action-button.js';
import { Dummy } from './dummy.js';
import type { Files } from './files.js';
import { Inspector } from './inspector.js';
import { Moves, Sprites } from './library.js';
import { sampleFiles } from './sample.js';
import type { Session } from './session.js';
import { showShortcuts } from './shortcuts.js';
import { Stage } from './stage.js';
import { Timeline } from './timeline.js';

interface Props {
  readonly session: Session;
  readonly files: Files;
}

function Welcome({ session, files }: Props) {
  return (
    <main class="welcome">
      <div>
        <h2>Drop a sprite sheet here</h2>
        <p>Draw hitboxes on each frame, set the timing, and try the move on a training dummy.</p>
        <p class="buttons">
          <button class="primary" onClick={() => files.pick()}>
            Choose files
          </button>
          {!files.isServed && <button onClick={() => files.open(sampleFiles())}>Try a sample</button>}
        </p>
        <dl>
          <dt>An image</dt>
          <dd>with its frames in a grid, facing right</dd>
          <dt>An Aseprite export</dt>
          <dd>the JSON and its image. Tags become moves</dd>
          <dt>A move file</dt>
          <dd>and its image, to go on with it</dd>
        </dl>
        <p class="quiet">{files.isServed ? `Saving makes ${session.name}.` : 'Your files stay on your computer.'}</p>
      </div>
    </main>
  );
}

export function App(props: Props) {
  const { session, files } = props;
  const { history, name, isDirty, notice } = session;
  useEffect(() => void (document.title = `${isDirty ? '• ' : ''}${name} – Scabbard move editor`), [name, isDirty]);
  return (
    <>
      <header class="bar">
        <h1>
          Scabbard <span>move editor</span>
        </h1>
        {history && (
          <p class="file">
            <span class="name">{name}</span>
            {isDirty && <i>Unsaved</i>}
            {files.isChangedOnDisk && <i class="warning">Changed on disk</i>}
          </p>
        )}
        <div class="group end">
          <ActionButton {...props} action="undo" />
          <ActionButton {...props} action="redo" />
        </div>
        {!files.isServed && <a href="../../examples/">Examples</a>}
        <button class="flat" title="Shortcuts (?)" onClick={() => showShortcuts(session)}>
          Shortcuts
        </button>
        <ActionButton {...props} action="open" showsName />
        <ActionButton {...props} action="save" name={files.isServed ? 'Save' : 'Download'} showsName isPrimary />
      </header>
      {history ? (
        <main class="editor">
          <div class="library">
            <Moves {...props} />
            <Sprites {...props} />
          </div>
          <Stage {...props} />
          <Dummy {...props} />
          <Timeline {...props} />
          <Inspector {...props} />
        </main>
      ) : (
        !files.isLoading && <Welcome {...props} />
      )}
      <div role="status" class="notices">
        {notice && <p class={notice.isError ? 'error' : ''}>{notice.text}</p>}
      </div>
      {session.dialog}
    </>
  );
}
