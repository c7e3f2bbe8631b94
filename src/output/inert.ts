import { printable, unicodeEscape } from '../util/phrase.js';

// CI runners obey `##[` and `##vso[` anywhere in a line of the log, and `::` at its start.
const COMMAND_BRACKET = /(?<=##|##vso)\[/g;

/** The text with nothing in it that a terminal or a CI runner obeys. For the middle of a line. */
export function inertText(text: string): string {
  const visible = printable(text);
  return visible.includes('##') ? visible.replace(COMMAND_BRACKET, unicodeEscape) : visible;
}

/** The same, for text that starts a line. */
export function inertLine(text: string): string {
  return inertText(text).replace(/^(\s*):(?=:)/, '$1\\u003a');
}

/** JSON that is safe to print in a log. It parses to the same value. */
export function inertJson(value: unknown, indent = 2): string {
  const json = JSON.stringify(value, null, indent).replace(
    /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g,
    unicodeEscape,
  );
  return json.includes('##') ? json.replace(COMMAND_BRACKET, unicodeEscape) : json;
}
