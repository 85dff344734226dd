import { useGame, useStore } from '../game-context.js';
import { Button } from '../parts/buttons.js';
import { Menu } from '../parts/menu.js';

/** The harmless answer has the focus, so no number of presses of one key can give the other. */
export function Question() {
  const { model, actions } = useGame();
  const { title, text, yes, no } = useStore(model.question)!;
  return (
    <Menu key={title} label={title} class="question sheet" overlay="question">
      <div class="panel frame">
        <h2>{title}</h2>
        <p class="prose">{text}</p>
        <div class="buttons">
          <Button isFirst onPress={() => actions.menu.back()}>
            {no}
          </Button>
          <Button look="grave" onPress={() => actions.menu.agree()}>
            {yes}
          </Button>
        </div>
      </div>
    </Menu>
  );
}
