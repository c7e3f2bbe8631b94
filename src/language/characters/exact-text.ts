/** Finds text in which every character may matter, so that a fix must not change it. */

const CODE_TAG = '(?:code|pre|kbd|samp|tt)';
const QUOTED = new RegExp(
  [
    '```[^]*?(?:```|$)|~~~[^]*?(?:~~~|$)|`{1,2}[^`]*`{1,2}',
    `<${CODE_TAG}\\b[^]*?(?:</${CODE_TAG}>|$)`,
    '"[^"]*"|„[^„“”]*[“”]|“[^“”]*”|«[^«»]*»|»[^«»]*«|‘[^‘’]*’|‚[^‚‘]*‘|「[^「」]*」|『[^『』]*』',
    // An apostrophe inside a word neither opens nor closes.
    String.raw`(?<!\w)[bfru]?'[^']*(?:(?<=\w)'(?=\w)[^']*){0,3}'(?!\w)`,
  ].join('|'),
  'g',
);
/** Code with no marks around it, or a quote that has no partner. */
const BARE_CODE = /\w[([]|[={}\\"`]|<\/?\w|;$|^(?: {2}|\t|\$ |>>> )/m;

const CHARACTERS_OR_OUTPUT = new RegExp(
  [
    String.raw`\b(?:strings?|characters?|chars?|code ?(?:points?|units?)|graphemes?|bytes?|letters|spaces?|length|unicode|ascii|regexp?|indent\w{0,5}|prints?|printed|outputs?|split|(?:en|de)cod\w{1,4}|charset|garbled)\b`,
    '字符|字元|字节|位元組|码点|长度|長度|输出|輸出|打印|缩进|[编解]码|文字|バイト|長さ|出力|コードポイント',
    '문자|글자|바이트|길이|출력|코드 ?포인트',
    'cadena|cadeia|car[aá]ct[eè]r|longitud|comprimento|salida|saída|imprim|chaîne|octet|longueur|affich|espac[ei]|espaço',
    'zeichen|länge|ausgabe|строк|символ|байт|длин[аыу]|вывод|выведет',
  ].join('|'),
  'i',
);

/** The text without what stands in quotes or code. Empty if the text looks like code without backticks. */
export function withoutQuotesOrCode(text: string): string {
  const prose = text.replace(QUOTED, '…');
  return BARE_CODE.test(prose) ? '' : prose;
}

export const hasQuotesOrCode = (text: string): boolean => withoutQuotesOrCode(text) !== text;

export const asksAboutCharacters = (stem: string): boolean => CHARACTERS_OR_OUTPUT.test(stem);
