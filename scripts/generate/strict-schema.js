import { readFileSync } from 'node:fs';

const HOUSE_STAGES = ['pre', 'check', 'check', 'check', 'post', 'post'];
const HOUSE_OPTIONS = 4;

const exactly = (count) => ({ minItems: count, maxItems: count });
const keysOf = ({ properties }) =>
  Object.keys(properties)
    .map((key) => `"${key}"`)
    .join(', ');

/** Checks the position only of a valid stage in a quiz of the right length, so that one fault gets one message. */
function stageOrder(stages) {
  const items = HOUSE_STAGES.map((stage, index) => ({
    properties: {
      stage: {
        if: { enum: stages },
        then: {
          const: stage,
          errorMessage: `Question ${index + 1} must be "${stage}": the stages run ${HOUSE_STAGES.join(', ')}.`,
        },
      },
    },
  }));
  return { if: exactly(HOUSE_STAGES.length), then: { items, ...exactly(HOUSE_STAGES.length) } };
}

/** The quiz schema, narrowed to the shape that the `strict` preset requires. It refers to no other file. */
export function strictSchema() {
  const schema = JSON.parse(readFileSync(new URL('../../schema/quiz.schema.json', import.meta.url), 'utf8'));
  const { question } = schema.definitions;
  const { lesson, title, questions } = schema.properties;
  const { stage, options, explanation } = question.properties;

  delete schema.items;
  delete schema.minItems;
  // An object has one error message, which an editor shows both for a wrong type and for an extra key.
  Object.assign(schema, {
    title: 'Lesson quiz (strict)',
    description: "A lesson's quiz in the house shape: a lesson, a title and six questions of four options.",
    type: 'object',
    required: ['lesson', 'title', 'questions'],
    additionalProperties: false,
    errorMessage: `A quiz is an object with no keys but ${keysOf(schema)}.`,
  });
  Object.assign(question, {
    additionalProperties: false,
    errorMessage: `A question is an object with no keys but ${keysOf(question)}.`,
  });
  Object.assign(questions, exactly(HOUSE_STAGES.length), stageOrder(stage.enum), {
    description: 'Six questions, in this order: one pre, three check and two post.',
  });
  Object.assign(options, exactly(HOUSE_OPTIONS));
  for (const [key, text] of Object.entries({ lesson, title, explanation }))
    Object.assign(text, { pattern: options.items.pattern, patternErrorMessage: `The ${key} is blank.` });
  return schema;
}
