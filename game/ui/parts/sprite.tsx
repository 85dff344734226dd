import type { Picture } from '../../model/pictures.js';
import { useGame } from '../game-context.js';

/** A decorative picture, at `--px` to the texel. Its frames play unless motion is reduced. */
export function Sprite({ picture, class: name = '' }: { picture: Picture; class?: string }) {
  const { url, width, height, frames } = picture;
  const style = { '--width': width, '--height': height, '--frames': frames, backgroundImage: `url(${url})` };
  return <span class={`sprite ${frames > 1 ? 'animated' : ''} ${name}`} style={style} aria-hidden="true" />;
}

export function Icon({ name }: { name: string }) {
  return <Sprite picture={useGame().pictures.icon(name)} class="icon" />;
}

export function Backdrop({ name }: { name: 'title' | 'lounge' }) {
  const { url } = useGame().pictures.backdrop(name);
  return <div class={`backdrop backdrop-${name}`} style={{ backgroundImage: `url(${url})` }} />;
}
