import { fatalFault, type RuleFinding } from '../model/faults.js';
import { attempt } from '../util/errors.js';

export const MAX_BYTES = 16 * 2 ** 20;
const BOM = '\uFEFF';

/** A file's text without its BOM. With a `fault`, the text is only good for showing the place. */
export interface Content {
  readonly text: string;
  readonly hasBom: boolean;
  readonly fault?: RuleFinding;
}

export const TOO_LARGE: Content = {
  text: '',
  hasBom: false,
  fault: fatalFault('limit', {
    message: 'the file is larger than 16 MiB',
    help: 'split it, or add it to "ignore" in the config if it is not a quiz',
  }),
};

export function fullText(content: Content): string {
  return content.hasBom ? BOM + content.text : content.text;
}

function withoutBom(text: string): Content {
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, hasBom };
}

export function contentFromText(text: string): Content {
  const isTooLarge = text.length * 3 > MAX_BYTES && new TextEncoder().encode(text).length > MAX_BYTES;
  return isTooLarge ? TOO_LARGE : withoutBom(text);
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function contentFromBytes(bytes: Uint8Array): Content {
  if (bytes.length > MAX_BYTES) return TOO_LARGE;
  return attempt(() => asUtf16(bytes) ?? withoutBom(utf8.decode(bytes))) ?? notUtf8(bytes);
}

/** UTF-16 starts with its BOM, or with an ASCII character, which has a zero byte. */
function asUtf16(bytes: Uint8Array): Content | undefined {
  const hasBom = bytes[0] === 0xff || bytes[0] === 0xfe;
  if (!hasBom && bytes[0] !== 0 && bytes[1] !== 0) return undefined;
  const encoding = bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  // Other text with a stray zero byte, and UTF-32, only look like it: converting would garble them.
  if (!/^[\s!-~]{2}/.test(text) || text.includes('\0')) throw new TypeError('not UTF-16');
  const fault = fatalFault('encoding', {
    message: 'the file is UTF-16, not UTF-8',
    help: 'save it as UTF-8; Windows PowerShell\'s ">" and Notepad\'s "Unicode" write UTF-16',
    rewrite: { description: 'convert the file to UTF-8', safe: true, splices: [] },
  });
  return { text, hasBom: false, fault };
}

function notUtf8(bytes: Uint8Array): Content {
  const lossy = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  // Encoding the text again gives the same bytes up to the first bad one. A zero at the start is valid UTF-8,
  // but it is why the file was taken for UTF-16.
  const again = new TextEncoder().encode(lossy);
  const firstBad = bytes.findIndex((byte, at) => byte !== again[at] || (byte === 0 && at < 2));
  const start = new TextDecoder().decode(bytes.subarray(0, firstBad), { stream: true }).length;
  const fault = fatalFault('encoding', {
    message: 'the file is not UTF-8: the first bad byte is here',
    help: 'reopen it in the encoding it was written in, check the text, and save it as UTF-8',
    span: { start, end: start + 1 },
  });
  return { ...withoutBom(lossy), fault };
}
