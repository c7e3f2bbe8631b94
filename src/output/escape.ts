import { printable, unicodeEscape } from '../util/phrase.js';

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const ZERO_WIDTH_SPACE = '&#8203;';

/**
 * Text for an HTML or XML element or quoted attribute. Invisible characters, and those that XML forbids,
 * are written as `\u` escapes. The result is one line, with no `##[` or leading `::` that a CI runner reads as a command.
 */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r]+/g, printable)
    .replace(
      /[&<>"'\t\n\r]|#(?=#(?:vso)?\[)|:(?=:)/g,
      (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
    );
}

/** Text for one line or table cell of GitHub's Markdown, where it shows as typed, with no link or formatting. */
export function escapeMarkdown(text: string): string {
  return (
    printable(text)
      .trim()
      .replace(/[&<>]/g, (character) => NAMED_ENTITIES[character] ?? character)
      .replace(/[\\`*_[\]|~$]/g, '\\$&')
      // GitHub finds mentions, references, addresses and emoji after it has resolved backslashes and
      // entities, so only a character in between stops them.
      .replace(/@|#(?=\d)|\bGH-(?=\d)|\bwww(?=\.)|:(?=[/:]|[\w\\+-]{1,64}:)/gi, `$&${ZERO_WIDTH_SPACE}`)
      .replace(/^[#+=-]|(?<=^\d{1,9})[.)](?= |$)/, '\\$&')
  );
}

// In a CI log, `##[` and `##vso[` start a command anywhere in a line, and `::` at its start.
const COMMAND_BRACKET = /(?<=##|##vso)\[/g;

/** Escapes what a terminal or a CI runner would read as a command. For the middle of a line. */
export function safeText(text: string): string {
  const visible = printable(text);
  return visible.includes('##') ? visible.replace(COMMAND_BRACKET, unicodeEscape) : visible;
}

/** The same, for text that starts a line. */
export function safeLine(text: string): string {
  return safeText(text).replace(/^(\s*):(?=:)/, '$1\\u003a');
}

/** JSON that is safe to print in a log. It parses to the same value. */
export function safeJson(value: unknown, indent = 2): string {
  const json = JSON.stringify(value, null, indent).replace(
    /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g,
    unicodeEscape,
  );
  return json.includes('##') ? json.replace(COMMAND_BRACKET, unicodeEscape) : json;
}
