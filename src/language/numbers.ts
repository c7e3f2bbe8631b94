/** A number or a range, in the base unit of its kind. */
interface Quantity {
  readonly low: number;
  readonly high: number;
  /** -1 for "under 5" and 1 for "over 5", which sort beside a plain 5. */
  readonly lean: number;
  /** The words around the number. Only quantities of one kind compare. */
  readonly kind: string;
}

type DecimalMark = '.' | ',';
type Unit = readonly [dimension: string, factor: number];

/** Longer text is a statement that happens to hold a number. The cap also bounds every pattern's work. */
const MAX_QUANTITY_LENGTH = 80;
const ZERO_OF_ANY_KIND = '0';

/** The numbers that people spell out, each at the index of its value. */
export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SMALL_NUMBERS = `${NUMBER_WORDS.join(' ')} thirteen fourteen fifteen sixteen seventeen eighteen nineteen`;
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth';

const SCALES =
  'dozen=12 hundred=1e2 thousand=1e3 lakh=1e5 million=1e6 crore=1e7 billion=1e9 trillion=1e12 mn=1e6 bn=1e9 k=1e3 K=1e3 M=1e6 B=1e9 T=1e12 百=1e2 千=1e3 万=1e4 萬=1e4 百万=1e6 千万=1e7 亿=1e8 億=1e8 천=1e3 만=1e4 억=1e8';
const METRIC_SYMBOLS =
  'p=1e-12 n=1e-9 μ=1e-6 u=1e-6 m=1e-3 c=1e-2 d=1e-1 k=1e3 K=1e3 M=1e6 G=1e9 T=1e12 P=1e15';
const METRIC_NAMES =
  'pico=1e-12 nano=1e-9 micro=1e-6 milli=1e-3 centi=1e-2 kilo=1e3 mega=1e6 giga=1e9 tera=1e12';
/** Symbols, then names, of the units that take a metric prefix. The first symbol names the dimension. */
const METRIC_UNITS =
  's:second m:meter,metre g:gram L,l:liter,litre B:byte bit,b:bit bps: Hz:hertz V:volt A:amp,ampere W:watt Wh: J:joule cal:calorie eV: Pa:pascal N:newton Ω:ohm F:farad mol:mole M:molar bp:';
const OTHER_UNITS: Readonly<Record<string, string>> = {
  s: 'sec=1 msec=1e-3 min,minute=60 h,hr,hour=3600 d,day=86400 wk,week=604800 mo,month=2629800 y,yr,year=31557600 decade=315576000 century,centuries=3155760000 毫秒=1e-3 秒=1 分钟,分鐘,分=60 小时,小時,時間=3600 天=86400 周=604800 个月=2629800 年=31557600',
  m: 'inch,inches=0.0254 ft,foot,feet=0.3048 yd,yard=0.9144 mi,mile=1609.344 micron=1e-6',
  g: 'mcg=1e-6 oz,ounce=28.349523125 lb,pound=453.59237 tonne=1e6',
  B: 'KiB=1024 MiB=1048576 GiB=1073741824 TiB=1099511627776',
  '%': '%,percent=1',
  '°': '°,degree=1',
  '×': 'x,×,time,fold=1',
  era: 'BC,BCE=-1 AD,CE=1',
};

function readTable(table: string): [name: string, value: number][] {
  return table.split(' ').flatMap((entry) => {
    const [names = '', value] = entry.split('=');
    return names.split(',').map((name): [string, number] => [name, Number(value)]);
  });
}

function buildUnits(): Map<string, Unit> {
  const units = new Map<string, Unit>();
  const [symbolPrefixes, namePrefixes] = [readTable(`=1 ${METRIC_SYMBOLS}`), readTable(`=1 ${METRIC_NAMES}`)];
  for (const entry of METRIC_UNITS.split(' ')) {
    const [symbols = [], names = []] = entry.split(':').map((list) => list.split(',').filter(Boolean));
    const add = (bases: string[], prefixes: [string, number][]): void => {
      for (const base of bases) {
        for (const [prefix, factor] of prefixes) units.set(prefix + base, [symbols[0] ?? base, factor]);
      }
    };
    add(symbols, symbolPrefixes);
    add(names, namePrefixes);
  }
  // These are times of day.
  for (const name of ['pm', 'PM']) units.delete(name);
  for (const [dimension, table] of Object.entries(OTHER_UNITS)) {
    for (const [name, factor] of readTable(table)) units.set(name, [dimension, factor]);
  }
  return units;
}

function buildVocabulary() {
  const numbered = (words: string, value: (index: number) => number): [string, number][] =>
    words.split(' ').map((word, index) => [word, value(index)]);
  const either = (words: string): string => words.replaceAll(' ', '|');
  const cardinal = `(?:(${either(TENS)})(?:[ -](?=[a-z]))?)?(${either(SMALL_NUMBERS)})?`;
  const digits = String.raw`(?:\d+(?:[.,']\d+| \d{3}(?![\d/]))*|\.\d+)`;
  const power = String.raw`(?:\^|\*\*)[({]?([-+]?\d+)[)}]?`;
  return {
    units: buildUnits(),
    scales: new Map(readTable(SCALES)),
    words: new Map([
      ...numbered(SMALL_NUMBERS, (index) => index),
      ...numbered(TENS, (index) => 20 + 10 * index),
      ...numbered(ORDINALS, (index) => index + 1),
      ...readTable('half=2 quarter=4'),
    ]),
    cardinal: new RegExp(String.raw`\b(?=[a-z])${cardinal}\b(?<=[a-z])`, 'gi'),
    ordinal: new RegExp(String.raw`^(the )?(${either(ORDINALS)})\b`, 'i'),
    fraction: /\b(?:(\d|a)[ -])?(half|third|quarter|fourth|fifth|sixth|eighth|tenth)s?\b(?: (?:of )?an?\b)?/i,
    number: new RegExp(
      String.raw`^([-+]?)(?:(\d+) (?=\d+/\d))?(${digits})` +
        String.raw`(?:[eE]([-+]?\d+)| ?[x×*·] ?10${power}|${power}|(?: ?[/:] ?| in | out of )(${digits})|st\b|nd\b|rd\b|th\b)?`,
    ),
  };
}

let builtVocabulary: ReturnType<typeof buildVocabulary> | undefined;
const vocabulary = (): ReturnType<typeof buildVocabulary> => (builtVocabulary ??= buildVocabulary());

/** One spelling for digits, signs, powers and fractions, without markup or a final full stop. */
function plainSpelling(text: string): string {
  return text
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/(\d)([¼-¾⅐-⅞])/g, '$1 $2')
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/^(\$|`|\*{1,2})(.+)\1$/, '$2')
    .replace(/[‐-—−]/g, '-')
    .replaceAll('⁄', '/')
    .replaceAll('\\times', '×')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .replace(/, (?=000)/g, ',')
    .replace(/\bper cent\b/i, '%')
    .replace(/\b(?:B\.C\.(?:E\.)?|A\.D\.|C\.E\.)/, (era) => era.replaceAll('.', ''))
    .replace(/^AD (\d+)/, '$1 AD')
    .replace(/^([-+])([$€£¥₹])/, '$2$1')
    .replace(/[.。]$/, '');
}

function wordsToDigits(text: string): string {
  const { words, cardinal, ordinal, fraction } = vocabulary();
  const valueOf = (word: string | undefined): number => words.get(word?.toLowerCase() ?? '') ?? 0;
  return text
    .replace(
      /^(?:none|once|twice)$/i,
      (word) => ({ n: '0', o: '1 time' })[word.toLowerCase().charAt(0)] ?? '2 times',
    )
    .replace(cardinal, (_, tens?: string, ones?: string) => String(valueOf(tens) + valueOf(ones)))
    .replace(fraction, (all, count: string | undefined, part: string) =>
      count || /^half/i.test(part) ? `${Number(count) || 1}/${valueOf(part)}` : all,
    )
    .replace(ordinal, (_, article = '', word: string) => `${article}${valueOf(word)}`)
    .replace(/\b(?:minus|negative) (?=\d)/i, '-')
    .replace(/\ban? (?=hundred|thousand|million|billion|dozen)/i, '1 ');
}

const ROUGHLY =
  /\b(?:about|around|approximately|approx|roughly|nearly|almost|exactly|only|just|circa)\b\.? ?|^ca?\. ?|^[~≈] ?|大?[约約]|左右/gi;
const UNDER =
  /\b(?:(?:less|fewer|lower|no more) than|under|below|before|up to|within|at most) |^(?:<=?|≤) ?| or (?:less|fewer)\b|以下|未満|少于|小于/i;
const OVER =
  /\b(?:(?:more|greater|higher) than|over|above|after|at least) |^(?:>=?|≥) ?| or more\b|(?<=[\d%])\+(?= [a-z]|$)|以上|超过|大于/i;

function digitsValue(digits: string, mark: DecimalMark): number {
  const [whole = '', decimals = '', extra] = digits.split(mark);
  const wellGrouped = /^\d*$|^[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}$/.test(whole);
  if (!wellGrouped || extra !== undefined || /\D/.test(decimals)) return NaN;
  return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}

interface Amount {
  readonly value: number;
  readonly scale?: number;
  readonly unit?: Unit;
  readonly rest: string;
}

const LEADING_NAME = /^[ -]?([%°×]|[A-Za-zμΩ]+|[\u4E00-\u9FFF\uAC00-\uD7A3]{1,2})/;

/** Takes a scale or a unit from the start of the text. */
function takeName<Value>(
  text: string,
  lookUp: (name: string) => Value | undefined,
): [value: Value | undefined, rest: string] {
  const [taken = '', name = ''] = LEADING_NAME.exec(text) ?? [];
  const spellings =
    name.length > 2 ? [name, name.toLowerCase(), name.toLowerCase().replace(/s$/, '')] : [name];
  for (const spelling of spellings) {
    const value = lookUp(spelling);
    if (value !== undefined) return [value, text.slice(taken.length)];
  }
  // Chinese, Japanese and Korean put no space after a name of one character.
  const value = name >= '\u4E00' ? lookUp(name.charAt(0)) : undefined;
  return [value, value === undefined ? text : text.slice(taken.length - name.length + 1)];
}

/** Reads the number that the text starts with, then its scale ("million") and unit. */
function readAmount(text: string, mark: DecimalMark, isMoney: boolean): Amount | undefined {
  const { number, scales, units } = vocabulary();
  const match = number.exec(text);
  if (!match) return undefined;
  const [taken, sign, whole = 0, digits = '', exponent, powerOfTen, power = 1, divisor] = match;
  const size = digitsValue(digits, mark) ** Number(power) * 10 ** Number(exponent ?? powerOfTen ?? 0);
  const value = (sign === '-' ? -1 : 1) * (Number(whole) + size / (divisor ? digitsValue(divisor, mark) : 1));
  const after = text.slice(taken.length);
  // "5M" is five million, "5 M" is molar, and "5m" is metres unless it is money.
  const isUnit = /^ [A-Z]\b/.test(after) && !isMoney;
  const [scale, afterScale] = takeName(after, (name) =>
    isUnit ? undefined : scales.get(isMoney && name === 'm' ? 'M' : name),
  );
  const [unit, rest] = takeName(afterScale, (name) => units.get(name));
  return { value, scale, unit, rest };
}

/** The words without case or the commonest plural endings, so that "1 step" can be compared with "2 steps". */
const looseLabel = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/(?<=[a-z]{3})(?:ies|es|en|[sye])\b/g, '');

/** The number is part of a name or a formula: `Th1`, `COVID-19`, `O(n^2)`, `Python 3.10`, `2x + 1`. */
function isPartOfName(before: string, fromNumber: string, after: string): boolean {
  return (
    /[A-Za-z_^([/]$/.test(before) ||
    (/\b[A-Z][A-Za-z.]* $/.test(before) &&
      /^\d+\.\d+$/.test(fromNumber) &&
      !/\b(?:USD|EUR|GBP) $/.test(before)) ||
    /^[-./:,]\d|[+=] ?\w| - \w|(?:^| )\d/.test(after)
  );
}

function readQuantity(option: string, mark: DecimalMark): Quantity | undefined {
  const spelt = wordsToDigits(plainSpelling(option.trim())).replace(ROUGHLY, '');
  const lean = UNDER.test(spelt) ? -1 : OVER.test(spelt) ? 1 : 0;
  const text = spelt.replace(lean < 0 ? UNDER : OVER, '');
  const start = text.search(/[-+]?\.?\d/);
  if (start < 0) return undefined;
  const before = text.slice(0, start);
  const isMoney = /[$€£¥₹]/.test(before);
  const first = readAmount(text.slice(start), mark, isMoney);
  if (!first) return undefined;

  const link = /\bbetween /i.test(before) ? /^ and [$€£¥₹]?/ : /^ ?(?:-|~|〜|to|到|至) ?[$€£¥₹]?/;
  const linked = link.exec(first.rest);
  const last = (linked && readAmount(first.rest.slice(linked[0].length), mark, isMoney)) ?? first;
  if (isPartOfName(before, text.slice(start), last.rest)) return undefined;

  const inBaseUnit = ({ value, scale, unit }: Amount): number =>
    Number((value * (scale ?? last.scale ?? 1) * ((unit ?? last.unit)?.[1] ?? 1)).toPrecision(12));
  const low = inBaseUnit(first);
  // "1914-18" ends in 1918.
  const isShortYear = first.value >= 1000 && last.value < 100 && !last.scale && !last.unit;
  const high = isShortYear ? low - (low % 100) + last.value : inBaseUnit(last);
  if (!Number.isFinite(low) || !Number.isFinite(high) || high < low) return undefined;

  const prefix = looseLabel(before.replace(/\b(?:between|from|the) /gi, ''));
  const kind = `${prefix}|${last.unit?.[0] ?? ''}|${looseLabel(last.rest)}`;
  return { low, high, lean, kind: kind === '||' && high === 0 && low === 0 ? ZERO_OF_ANY_KIND : kind };
}

const compare = (a: Quantity, b: Quantity): number => a.low - b.low || a.lean - b.lean || a.high - b.high;

/** Every option as a quantity of one kind, or undefined. */
function readAll(options: readonly string[], mark: DecimalMark): Quantity[] | undefined {
  const quantities: Quantity[] = [];
  let kind: string | undefined;
  for (const option of options) {
    const quantity = option.length > MAX_QUANTITY_LENGTH ? undefined : readQuantity(option, mark);
    if (!quantity) return undefined;
    if (quantity.kind !== ZERO_OF_ANY_KIND && quantity.kind !== (kind ??= quantity.kind)) return undefined;
    quantities.push(quantity);
  }
  return quantities;
}

function everyStep(quantities: readonly Quantity[], holds: (a: Quantity, b: Quantity) => boolean): boolean {
  return quantities.every((quantity, index) => holds(quantities[index - 1] ?? quantity, quantity));
}

const runsOneWay = (quantities: readonly Quantity[]): boolean =>
  everyStep(quantities, (a, b) => compare(a, b) <= 0) || everyStep(quantities, (a, b) => compare(a, b) >= 0);

function readQuantities(options: readonly string[]): Quantity[] | undefined {
  // "9:30" is a time or a ratio, and times wrap around.
  if (options.every((option) => /^\d\d?:[0-5]\d\b/.test(option))) return undefined;
  const withPoint = readAll(options, '.');
  if (withPoint && (runsOneWay(withPoint) || options.some((option) => option.includes(','))))
    return withPoint;
  // "1.500" may be fifteen hundred: the order passes if either reading fits.
  const withComma = readAll(options, ',');
  return withComma && (!withPoint || runsOneWay(withComma)) ? withComma : withPoint;
}

function rank(options: readonly string[]): { indexes: number[]; isOrdered: boolean } | undefined {
  const quantities = readQuantities(options);
  if (!quantities) return undefined;
  const entries = [...quantities.entries()].sort(([, a], [, b]) => compare(a, b));
  const sorted = entries.map(([, quantity]) => quantity);
  const allEqual = everyStep(sorted, (a, b) => a.low === b.low && a.high === b.high);
  const oneHoldsAnother = !everyStep(sorted, (a, b) => a.high <= b.high);
  if (allEqual || oneHoldsAnother) return undefined;
  return { indexes: entries.map(([index]) => index), isOrdered: runsOneWay(quantities) };
}

/**
 * Whether options that are all comparable quantities run up or down; undefined for any other options.
 * Two different quantities are always `ordered`.
 */
export function numericOrder(options: readonly string[]): 'ordered' | 'unordered' | undefined {
  const ranked = rank(options);
  return ranked && (ranked.isOrdered ? 'ordered' : 'unordered');
}

/** The indexes of options that are all comparable quantities, from the least to the greatest. */
export function ascendingIndexes(options: readonly string[]): number[] | undefined {
  return rank(options)?.indexes;
}
