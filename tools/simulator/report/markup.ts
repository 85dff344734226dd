import type { html } from 'hono/html';

/** What the `html` tag makes. It escapes every value that is not markup already, so a pack's text stays text. */
export type Markup = ReturnType<typeof html>;
