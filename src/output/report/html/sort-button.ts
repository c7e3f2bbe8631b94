import { type Markup, markup } from './markup.js';

/** A column's heading. The script enables it, and marks the one that is in use. */
export function sortButton(key: string, label: string): Markup {
  return markup`<button type="button" disabled data-sort="${key}">${label}</button>`;
}
