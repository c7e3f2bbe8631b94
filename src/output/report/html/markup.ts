import { escapeXml } from '../../escape.js';

/** HTML that is safe to send as it is. */
export interface Markup {
  readonly html: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'number') return String(content);
  if (typeof content === 'string') return escapeXml(content);
  return 'html' in content ? content.html : content.map(render).join('');
}

/** A template of HTML in which every string is escaped, so that none can be forgotten. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { html: parts.map((part, index) => part.replace(/\n +/g, '\n') + render(contents[index])).join('') };
}
