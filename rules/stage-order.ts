import { questionOrderMatters } from '../src/engine/moves/questions.js';
import { STAGES } from '../src/model/format.js';
import { hasStage, type StagedQuestion } from '../src/model/question.js';
import { withhold } from '../src/model/refusal.js';
import { defineRule, type Fix, type Quiz } from '../src/plugin.js';
import { sampleLesson } from './shared/examples.js';
import { MAX_RELATED } from './shared/places.js';

const rank = ({ stage }: StagedQuestion): number => STAGES.indexOf(stage.value);

function sortByStage(quiz: Quiz, staged: readonly StagedQuestion[]): Fix {
  const order = staged.toSorted((a, b) => rank(a) - rank(b)).map(({ index }) => index);
  return {
    description: 'put the questions in the order of their stages',
    safe: false,
    edits: [{ op: 'reorder', pointer: quiz.pointer, order }],
  };
}

export default defineRule({
  id: 'stage-order',
  level: 'warning',
  docs: {
    summary: 'The stages do not run `pre`, `check`, `post`.',
    why: 'The file should read in the order in which a learner meets the questions, and a question out of place often has the wrong stage. The unsafe fix sorts the questions by stage, keeping their order within each. It is withheld where a question may refer to another, as with "the previous question", "above" or "Q3", in any language version.',
    bad: sampleLesson(['pre', 'post', 'check']),
    good: sampleLesson(['pre', 'check', 'post']),
  },
  *check({ quiz }) {
    const staged = quiz.questions.filter(hasStage);
    const late: { question: StagedQuestion; after: StagedQuestion }[] = [];
    let furthest: StagedQuestion | undefined;
    for (const question of staged) {
      if (!furthest || rank(question) > rank(furthest)) furthest = question;
      else if (rank(question) < rank(furthest)) late.push({ question, after: furthest });
    }
    if (!late[0]) return;
    const { question, after } = late[0];
    const finding = {
      pointer: question.stage.pointer,
      message: `a "${question.stage.value}" question comes after a "${after.stage.value}" question`,
      help: 'order the questions "pre", "check", "post", or correct the stage',
      related: [
        { pointer: after.stage.pointer, message: `"${after.stage.value}" starts here` },
        ...late
          .slice(1, MAX_RELATED)
          .map((other) => ({ pointer: other.question.stage.pointer, message: 'also out of order' })),
      ],
      causes: late.map((other) => other.question.pointer),
      fix: sortByStage(quiz, staged),
    };
    const isBroken = staged.length < quiz.questions.length;
    yield withhold(finding, isBroken ? 'a question has no valid stage' : questionOrderMatters(quiz));
  },
});
