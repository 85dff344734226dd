import { useGame, useStore } from '../game-context.js';
import { Button, FileButton } from '../parts/buttons.js';

export function ModSettings() {
  const { model, actions } = useGame();
  const problems = useStore(model.modProblems);
  return (
    <>
      <p class="prose">
        A mod is a content pack: JSON that adds cards, enemies or rooms. It stays in this browser until you remove it.
        Adding or removing one reloads the game, and a fight under way starts again.
      </p>
      {model.mods.length === 0 && <p class="aside">No mods are loaded.</p>}
      {model.mods.map(({ id, version }) => (
        <div key={id} class="mod">
          <b>{id}</b>
          <span class="aside">{version}</span>
          <Button label={`Remove ${id}`} onPress={() => actions.mods.remove(id)}>
            Remove
          </Button>
        </div>
      ))}
      {problems.length > 0 && (
        <div class="problems" role="alert">
          <b>Nothing was changed, because:</b>
          {problems.map((problem) => (
            <code key={problem}>{problem}</code>
          ))}
        </div>
      )}
      <div class="buttons">
        <FileButton name="pack-file" onChoose={(files) => actions.mods.add(files)}>
          Add a pack file
        </FileButton>
        <FileButton name="pack-folder" isFolder onChoose={(files) => actions.mods.add(files)}>
          Add a pack folder
        </FileButton>
      </div>
    </>
  );
}
