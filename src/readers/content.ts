import { fatalFault, type RuleFinding } from '../model/faults.js';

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
    help: 'split it, or add it to "ignore" in the config if it is no quiz',
  }),
};

export function fullText(source: Content): string {
  return source.hasBom ? BOM + source.text : source.text;
}

function withoutBom(text: string): Content {
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, hasBom };
}

export function contentFromText(text: string): Content {
  const isTooLarge =
    text.length > MAX_BYTES ||
    (text.length * 3 > MAX_BYTES && new TextEncoder().encode(text).length > MAX_BYTES);
  return isTooLarge ? TOO_LARGE : withoutBom(text);
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function contentFromBytes(bytes: Uint8Array): Content {
  if (bytes.length > MAX_BYTES) return TOO_LARGE;
  const wide = wideEncoding(bytes);
  if (wide) return wideSource(bytes, wide);
  try {
    return withoutBom(utf8.decode(bytes));
  } catch {
    return legacySource(bytes);
  }
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** JSON starts with ASCII, so its first bytes tell a wide encoding even with no BOM. */
function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | 'utf-32' | undefined {
  if (bytes.length < 2) return undefined;
  const [first, second, third, fourth] = [bytes[0], bytes[1], bytes[2], bytes[3]];
  if (first === 0 && second === 0) return fourth ? 'utf-32' : undefined;
  if ((first === 0xff && second === 0xfe) || second === 0)
    return third === 0 && fourth === 0 ? 'utf-32' : 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : undefined;
}

function wideSource(bytes: Uint8Array, encoding: string): Content {
  const decoded = encoding === 'utf-32' ? undefined : decodeAs(encoding, bytes);
  // A stray NUL near the start of other text only looks like UTF-16: converting that would garble it.
  const text = decoded !== undefined && /^\s*[[{`]/.test(decoded) ? decoded : undefined;
  const fault = fatalFault('encoding', {
    message: `the file ${text === undefined ? 'looks like' : 'is'} ${encoding === 'utf-32' ? 'UTF-32' : 'UTF-16'}, not UTF-8`,
    help: 'save it as UTF-8; Windows PowerShell\'s ">" and Notepad\'s "Unicode" write UTF-16',
    rewrite: text === undefined ? undefined : { description: 'convert the file to UTF-8', safe: true, text },
  });
  return { text: text ?? '', hasBom: false, fault };
}

function likelyCause(bytes: Uint8Array, lossy: string): string {
  if (bytes.includes(0)) return 'it looks like a binary file';
  const sample = lossy.slice(0, 65536);
  const count = (pattern: RegExp, text = sample): number => text.match(pattern)?.length ?? 0;
  const invalid = count(/\uFFFD/g);
  if (count(/[\x80-\uFFFC]/g) > 3 * invalid) return 'a character was cut off, or pasted in another encoding';
  // Western text has its accented letters one at a time, among ASCII.
  if (count(/[ -~]\uFFFD(?=[ -~])/g) * 2 > invalid && count(/\uFFFD[ -~]\uFFFD/g) * 4 < invalid)
    return 'it looks like Windows-1252';
  if (/[\u3041-\u30F6]{2}/.test(decodeAs('shift_jis', bytes) ?? '')) return 'it looks like Shift JIS';
  const korean = decodeAs('euc-kr', bytes) ?? '';
  if (
    count(/[\uAC00-\uD7A3] /g, korean.slice(0, 65536)) >
    4 * count(/[\u4E00-\u9FFF]/g, korean.slice(0, 65536))
  )
    return 'it looks like EUC-KR';
  if (decodeAs('gbk', bytes) !== undefined) return 'it looks like GBK';
  return 'it looks like a Windows code page, such as Windows-1251 or Windows-1252';
}

/** The offset in `lossy` of the first U+FFFD that stands for bad bytes, and not for itself. */
function firstInvalid(bytes: Uint8Array, lossy: string): { offset: number; byte: number } {
  let at = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  for (let offset = 0; offset < lossy.length; offset++) {
    const unit = lossy.charCodeAt(offset);
    if (unit === 0xfffd && !(bytes[at] === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd))
      return { offset, byte: bytes[at] ?? 0 };
    at += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit <= 0xdfff) ? 2 : 3;
  }
  return { offset: 0, byte: 0 };
}

function legacySource(bytes: Uint8Array): Content {
  const text = new TextDecoder().decode(bytes);
  const { offset, byte } = firstInvalid(bytes, text);
  const fault = fatalFault('encoding', {
    message: `the file is not UTF-8 (byte 0x${byte.toString(16).toUpperCase()}): ${likelyCause(bytes, text)}`,
    help: 'reopen it in the encoding it was written in, check the text, and save it as UTF-8',
    span: { start: offset, end: offset + 1 },
  });
  return { text, hasBom: false, fault };
}
