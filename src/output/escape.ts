import { printable } from '../util/phrase.js';

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const ZERO_WIDTH_SPACE = '&#8203;';

/**
 * Text for an HTML or XML element or quoted attribute. Characters that XML forbids or a reader can't see
 * are spelt as `\u` escapes. The result is one line, with no `##[` or leading `::` for a CI runner to obey.
 */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r]+/g, printable)
    .replace(
      /[&<>"'\t\n\r]|#(?=#(?:vso)?\[)|:(?=:)/g,
      (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
    );
}

/** Text for one line or table cell of GitHub's Markdown, where it shows as typed and does nothing. */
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
