import type { Option, Question, Quiz } from '../../src/plugin.js';
import { leadInsOf, proseOf } from './prose.js';
import { englishLead, isTooLongForSilentEnglish } from './prose-language.js';

export interface ProseText {
  /** As written. */
  readonly value: string;
  readonly pointer: string;
  readonly prose: string;
}

export interface ProseOption extends ProseText, Option {}

/** A question as the item-writing rules read it. */
export interface ProseQuestion {
  readonly stem: ProseText;
  readonly leadIns: readonly string[];
  /** Empty where the file's options are broken. */
  readonly options: readonly ProseOption[];
  readonly optionsPointer: string;
  readonly answer: ProseOption | undefined;
  readonly distractors: readonly ProseOption[];
}

export const anyLanguage = {
  type: 'boolean',
  default: false as boolean,
  description: 'Also check questions that are not in English. Word lists are English until you set your own.',
};

function readQuestion({ question, options, answer, pointer }: Question): ProseQuestion[] {
  if (!question) return [];
  const stem = { ...question, prose: proseOf(question.value) };
  const read = options?.value.map((option) => ({ ...option, prose: proseOf(option.value) })) ?? [];
  return [
    {
      stem,
      leadIns: leadInsOf(stem.prose),
      options: read,
      optionsPointer: options?.pointer ?? pointer,
      answer: answer && read[answer.index],
      distractors: answer ? read.filter(({ index }) => index !== answer.index) : [],
    },
  ];
}

/** The stem decides; where it can't, the options; where they can't, the rest of the file. */
function inEnglish(questions: readonly ProseQuestion[]): ProseQuestion[] {
  const leads = questions.map(
    ({ stem, options }) =>
      englishLead(stem.prose) || options.reduce((sum, { prose }) => sum + englishLead(prose), 0),
  );
  const fileLead = leads.reduce((sum, lead) => sum + Math.sign(lead), 0);
  const fileIsEnglish =
    fileLead === 0 ? !isTooLongForSilentEnglish(questions.map(({ stem }) => stem.prose)) : fileLead > 0;
  return questions.filter((_, index) => (leads[index] ? leads[index] > 0 : fileIsEnglish));
}

const readings = new WeakMap<Quiz, { all: readonly ProseQuestion[]; english: readonly ProseQuestion[] }>();

/** The quiz's English questions, read once for all rules. */
export function proseQuestions(
  quiz: Quiz,
  options?: { readonly anyLanguage: boolean },
): readonly ProseQuestion[] {
  const isForeign = quiz.translation !== undefined && !/^en(?:$|[-_])/i.test(quiz.translation.language);
  if (isForeign && !options?.anyLanguage) return [];
  let reading = readings.get(quiz);
  if (!reading) {
    const all = quiz.questions.flatMap(readQuestion);
    reading = { all, english: inEnglish(all) };
    readings.set(quiz, reading);
  }
  return options?.anyLanguage ? reading.all : reading.english;
}
