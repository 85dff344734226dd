import { html } from 'hono/html';
import type { Markup } from '../../simulator/report/markup.js';
import type { Action } from '../requests.js';

/**
 * A button that proposes an action. Its id is made from the action, so it keeps the focus when the page refreshes.
 * @param warning A question that must be confirmed first.
 */
export function button(label: string, action: Action, warning = ''): Markup {
  const id = Object.values(action).join('-');
  return html`<button type="button" id="${id}" data-action="${JSON.stringify(action)}" data-warning="${warning}">${label}</button>`;
}

export function nameIn(list: readonly { id: string; displayName?: string | undefined }[], id: string | null): string {
  return list.find((each) => each.id === id)?.displayName ?? id ?? '';
}
