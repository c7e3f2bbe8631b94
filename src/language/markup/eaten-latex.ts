// In "\theta" a JSON, YAML or TOML string has a tab and "heta". This finds such commands and restores them.
import { wordSet } from '../words/find.js';
import { codeSpans, type Span } from './code-spans.js';

const ESCAPE_LETTERS: Record<string, string> = { '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't' };

/** Without its first letter, none of these is a word or a product of variables. */
const unmistakable = wordSet(`
  backslash bar because begin beta bf big bigcap bigcup bigg bigl bigoplus bigr binom bmod boldsymbol bot
  bowtie boxed breve bullet
  fbox flat footnotesize forall frac frak frown
  nabla nearrow neq newcommand nexists ngeq nleq nolimits nonumber notin nparallel nsubseteq
  rangle rbrace rbrack rceil rfloor right rightarrow rightharpoonup rightleftharpoons rvert rVert
  tbinom textbf textit textrm textsf textstyle texttt tfrac therefore theta tilde times triangle triangleq`);
/** After a real line break or tab, the rest of these could be meant: "u", "an", "ext". */
const ambiguous = wordSet('ne neg newline ni nmid not nu rho rm tag tan tanh tau text to top tt');
// Enough like LaTeX to report with no dollar signs around it.
const ANYWHERE =
  /^(?:[\b\f]|\t(?:heta|imes|ilde)\b|\text(?:bf|it|rm)?\{|\r(?:ho|ightarrow)\b|\nabla\b(?! [a-z]{2}))/;

// As in Pandoc, "$" opens before a character and closes after one, so "$5 and $6" is no formula.
const MATH =
  /\$\$[^$]+\$\$|\\\[(?:(?!\\[[\]])[^]){1,2000}\\\]|\\\((?:(?!\\[()])[^]){1,2000}\\\)|(?<![\\\w])\$(?![ $])[^$]{1,400}(?<![\s\\])\$(?![\w({])/g;
const CANDIDATE = /[\b\f\n\r\t][A-Za-z]{1,20}/g;

export interface EatenLatex {
  /** With their backslashes. */
  readonly commands: readonly string[];
  readonly restored: string;
  /** Whether the text can have no other reading. */
  readonly isCertain: boolean;
}

/** Finds the span that holds an offset. Offsets must come in order. */
function spanFinder(spans: readonly Span[]): (offset: number) => Span | undefined {
  let next = 0;
  return (offset) => {
    while ((spans[next]?.end ?? Infinity) <= offset) next++;
    const span = spans[next];
    return span && span.start <= offset ? span : undefined;
  };
}

function mathSpans(text: string): Span[] {
  return Array.from(text.matchAll(MATH), ({ 0: math, index }) => ({
    start: index,
    end: index + math.length,
  }));
}

type Likelihood = 'certain' | 'likely' | undefined;

function likelihood(text: string, offset: number, command: string, math: Span | undefined): Likelihood {
  const rest = text.slice(offset, offset + 24);
  const isWhiteSpace = /^[\n\r\t]/.test(rest);
  const hasArgument = text[offset + command.length] === '{';
  if (!math) {
    if (!ANYWHERE.test(rest)) return undefined;
    return !isWhiteSpace && hasArgument ? 'certain' : 'likely';
  }
  // A line of a formula may start with a variable called "eq" or "exists".
  const mayStartLine = /^\n(?:eq|exists)\s*[=_(]/.test(rest);
  if ((unmistakable().has(command) && !mayStartLine) || (command === 'text' && hasArgument)) return 'certain';
  // A displayed formula has real line breaks and indentation.
  const isDisplayed = /^(?:\$\$|\\\[)/.test(text.slice(math.start, math.start + 2));
  const mayBeLayout = rest.startsWith('\n') || /[\n\t]/.test(text.charAt(offset - 1));
  return mayBeLayout && (isDisplayed || rest.startsWith('\t')) ? undefined : 'likely';
}

/** The LaTeX commands outside code that lost their backslash and first letter. */
export function eatenLatex(text: string): EatenLatex | undefined {
  if (!/[\b\f\n\r\t][a-z]/.test(text)) return undefined;
  const [codeAt, mathAt] = [spanFinder(codeSpans(text).spans), spanFinder(mathSpans(text))];
  const commands = new Set<string>();
  let isCertain = true;
  const restored = text.replace(CANDIDATE, (eaten, offset: number) => {
    const command = `${ESCAPE_LETTERS[eaten.charAt(0)]}${eaten.slice(1)}`;
    if (!(unmistakable().has(command) || ambiguous().has(command)) || codeAt(offset)) return eaten;
    const verdict = likelihood(text, offset, command, mathAt(offset));
    if (!verdict) return eaten;
    isCertain &&= verdict === 'certain';
    commands.add(`\\${command}`);
    return `\\${command}`;
  });
  return commands.size > 0 ? { commands: [...commands], restored, isCertain } : undefined;
}
