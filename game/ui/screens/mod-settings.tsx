import { useGame, useStore } from '../game-context.js';
import { Button, FileButton } from '../parts/buttons.js';

export function ModSettings() {
  const { model, actions } = useGame();
  const problems = useStore(model.modProblems);
  return (
    <>
      <p class="prose">
        A mod is a content pack: cards, enemies or rooms, with pictures of their own. It stays in this browser until you
        remove it. Adding or removing one reloads the game, and a fight under way starts again.
      </p>
      {model.mods.length === 0 && <p class="aside">No mods are loaded.</p>}
      {model.mods.map((mod) => (
        <div key={mod.id} class="stored">
          <div>
            <b>{mod.name}</b> <span class="aside">{mod.version}</span>
            <p class="aside">{mod.description}</p>
            {mod.leftOut.map((line) => (
              <code key={line}>{line}</code>
            ))}
          </div>
          <Button label={`Remove ${mod.name}`} onPress={() => actions.mods.remove(mod)}>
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
