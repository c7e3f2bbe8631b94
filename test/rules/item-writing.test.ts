import { describe, expect, it } from 'vitest';
import { presets } from '../../rules/index.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import type { Finding, QuizFile } from '../../src/plugin.js';

type Settings = Record<string, unknown>;

/** Reads "stem || option | *answer | option". With no star, the first option is the answer. */
function questionOf(row: string): object {
  const [question, list = 'Iron | Zinc | Lead'] = row.split(' || ');
  const options = list.split(' | ');
  const correct = Math.max(
    0,
    options.findIndex((option) => /^\*(?!\*)/.test(option)),
  );
  return {
    stage: 'pre',
    question,
    options: options.map((option) => option.replace(/^\*(?!\*)/, '')),
    correct,
  };
}

function check(
  id: string,
  questions: object[],
  settings: Settings = {},
  file: QuizFile = { path: 'quiz.json' },
): Finding[] {
  const rule = presets['item-writing'].rules.find((candidate) => candidate.id === id);
  const quiz = buildQuiz(questions, file);
  if (!rule || rule.collect || !quiz) throw new Error(`cannot run ${id}`);
  const defaults = Object.entries(rule.options ?? {}).map(([name, schema]) => [name, schema.default]);
  return [...rule.check({ quiz, options: { ...Object.fromEntries(defaults), ...settings } })];
}

const count = (id: string, row: string, settings?: Settings): number =>
  check(id, [questionOf(row)], settings).length;
const firing = (questions: object[], file?: QuizFile): string[] =>
  presets['item-writing'].rules.map(({ id }) => id).filter((id) => check(id, questions, {}, file).length > 0);

function phrasings(id: string, { reports, passes }: { reports: string[]; passes: string[] }): void {
  describe(id, () => {
    it.each(reports)('reports %j', (row) => expect(count(id, row)).toBe(1));
    it.each(passes)('passes %j', (row) => expect(count(id, row)).toBe(0));
  });
}

const asLastOption = (...options: string[]): string[] =>
  options.map((option) => `Which of the following is a metal? || Iron | Zinc | Lead | ${option}`);

phrasings('no-all-of-the-above', {
  reports: asLastOption(
    'All of the above',
    'all the above.',
    'ALL OF ABOVE',
    'D) All of the above',
    'All of these',
    'All of them',
    'All three',
    'All',
    'All the answers are correct',
    'All of the options are correct.',
    'All answers apply',
    'All of the answer choices',
    'All are true',
    'All of the mentioned',
    'All of the above-mentioned',
    'All of the foregoing',
    'Any of the above',
    'Each of these',
    'Both of the above',
    'All of the above are metals',
    'All of these are metals',
    'These are all metals',
    'All of the other options',
    'All the metals listed above',
    'All of the above, because each conducts',
    '**All of the above**',
    'None of the above is false',
    'They are all correct',
  ),
  passes: [
    ...asLastOption(
      'All metals',
      'All above average',
      'All of the cells',
      'None of the above',
      'Above all, tin',
      '`all`',
      '"All of the above"',
      'All options expire',
      'All statements are executed',
    ),
    'How many layers are frozen? || The first | The last | All of them',
    'Which rows does the query return? || The first | None | All',
    'What do these salts share? || All of these are soluble | All of these are blue | They are acids',
    'What does the flag print? || All options | The version | The path',
  ],
});

phrasings('no-none-of-the-above', {
  reports: asLastOption(
    'None of the above',
    'none of these.',
    'None of above',
    'None of them',
    'None',
    'Neither of the above',
    'None of the foregoing',
    'None of the mentioned',
    'None of the answers is correct',
    'None of the other choices',
    'No answer is correct',
    'There is no correct answer',
    'None are correct',
    'All statements are incorrect',
    'The correct answer is not listed',
    'None of the above: they are gases',
    'None of these is a metal',
    'Not any of these',
    'None of the previous',
    'None of the options listed is a metal',
  ),
  passes: [
    ...asLastOption(
      'None of the cells',
      'Nonetheless, tin',
      '`None`',
      'All of the above',
      'No response',
      'No change',
    ),
    'How many moons has Venus? || One | Two | None',
    'Which of the following does a bare return give in Python? || An error | A tuple | None',
    'Which of these is falsy? || True | 1 | None',
    'How many requests succeed? || Half | The first | None of them',
  ],
});

phrasings('no-combined-options', {
  reports: [
    ...asLastOption(
      'A and C',
      'Both (a) and (b)',
      'A & B',
      'A, B and C',
      'Neither A nor B',
      'Options 1 and 3',
      'Both 1 and 2',
      'B and C are correct',
      'Both iron and zinc',
      'Iron, zinc, and lead',
      'Two of the above',
      'Answers a. and b.',
      'More than one of these',
    ),
    'Which are torts? I. Battery II. Theft III. Libel || I only | I and III only | II and III | I, II, and III',
    'Consider:\n1. Rome fell.\n2. Troy fell.\nWhich is right? || 1 only | 2 only | Both 1 and 2 | Neither 1 nor 2',
    'Which are acids? (i) HCl (ii) NaOH (iii) HF || (i) and (ii) | (i) and (iii) | (ii) and (iii)',
    'Which are gases? (a) neon (b) tin (c) argon || a and b | a and c | b and c',
    'Which statements in the figure are true? || I only | II only | I and II',
    'What does blood carry? || Oxygen | Heat | Both a and b',
    'Which rock is igneous? || Basalt | Granite | Both | Neither',
    'Enamel is hard. It has no cells. || Both statements are true | Only the first is true | Only the second is true',
    'Assertion: ice floats. Reason: it is light. || Both A and R are true and R explains A | A is true but R is false',
  ],
  passes: [
    ...asLastOption(
      'Iron and sulfur',
      'Salt and pepper',
      'All of the above (A, B and C)',
      'Vitamins A and C',
      'All of the above',
      '`a and b`',
    ),
    'Which vitamins are fat-soluble? || A and D | B and C | C and E | B and K',
    'Which antigens does blood type AB carry? || Rh alone | None | A and B',
    'Matrices A and B commute. Which are diagonal? || The product | The sum | A and B',
    'Which cranial nerves move the eye? || I and II | III and IV | V and VII',
    'What are the roots of the equation? || 1 and 2 | 2 and 3 | 1 and 3',
    'Order the steps: I. Rinse II. Wash III. Dry || I, II, III | II, I, III | III, II, I',
    'Which of the two ends does it bind? || The head | The tail | The middle | Both',
  ],
});

phrasings('no-true-false', {
  reports: [
    ...[
      'True | False',
      'FALSE. | TRUE.',
      'Yes | No',
      'A) True | B) False',
      'T | F',
      'Correct | Incorrect',
      'True | False | Not given',
      'True | False | Both | None of the above',

      'Yes, because it is old | No, because it is new',
    ].map((options) => `The treaty is binding. || ${options}`),
    'Which of the following is true?',
    'Which one of the following statements is correct?',
    'Select the true statement.',
    'Which statement is TRUE?',
  ],
  passes: [
    'What does the call return? || True | False | None | An error',
    'What does the call return? || `true` | `false`',
    'Is the treaty binding? || Yes, by custom | Yes, by statute | No, by custom | No, by statute',
    'What error is it? || True positive | False positive',
    'Which is the gas? || NO | CO',
    'Which way does it turn? || Right | Left',
    'Which statement about metals is true?',
    'Which of these sentences is correct?',
    'Which is correct?',
  ],
});

phrasings('no-negative-stem', {
  reports: [
    'Which of the following is NOT a metal?',
    'Which of these isn’t a metal?',
    'Which drug should not be given in pregnancy?',
    'Which of the following not a metal?',
    'All of the following are metals EXCEPT:',
    'Each is an element of negligence, except',
    'All are signs of shock except for ____.',
    'All are metals except which one?',
    'These are metals, with the exception of:',
    'All but which of the following are metals?',
    'The following are metals except one. Which?',
    'All of these are true of the Senate EXCEPT it',
    'Where is insulin not made?',
    'Under what circumstances is a warrant not required?',
    'A warrant is not required when:',
    'Which finding is least likely?',
    'Which is the LEAST dense?',
    'Which metal is the least dense?',
    'Which planet gets the least sunlight?',
    'Which matters least?',
    'Select the least likely cause.',

    'When must you not overtake?',
    'Not true about insulin is:',
    'False statement about insulin:',

    'The least appropriate treatment is:',
    'Which outcome is unlikely?',
    'Which is false?',
    'Which statement about the Senate is incorrect?',
    'Identify the false statement.',
    'Which pair is incorrectly matched?',
    'Which pair is mismatched?',
    'Select the state that did not secede.',
    'Which of the following is a drug that does not cross the placenta?',
    'The organ that is not in the thorax is:',
    'Mammals do not have ____.',
    'A contract cannot be formed by',
    'Which does the court not consider?',
    'Rome did not conquer which of these lands?',
    'Which has no effect on the rate?',
    'A man, 60, has a cough. He smokes. Which test is not indicated?',
    'If the pH falls, which of these will not happen?',
    'Which of these, according to Locke, is not a right?',
    'Which drug given when pregnant is **not** safe?',
    'Which is <b>not</b> a metal?',
    'Which is _not_ a metal?',
    'WHICH OF THESE IS NOT A METAL?',
    'Which is not true?\nI. Tin is a gas.\nII. Neon is a gas.',
    'Which of the following is not known as a noble gas?',
    'Which of the following is not a reason why Rome fell?',
    'Which statement about how vaccines work is false?',
    'What is not a function of the liver?',
    'Who was not a president?',
    'Which of the following statements is FALSE',
    'Which of the following statements is False?',
    'One of these is not a metal.',
    'Which of the following terms is not used in law?',
    'The nurse knows that which drug is not safe?',
  ],
  passes: [
    'A man does not smoke and cannot sleep. What is the most likely diagnosis?',
    'If the buyer does not pay, what may the seller do?',
    'What happens when the key is not found?',
    'Why is mercury not a solid?',
    'Why should you NOT reuse a nonce?',
    'How can you tell that it is not pure?',
    'Which best explains why ice does not sink?',
    'What is the reason the sky is not green?',
    'What does TCP offer that UDP does not?',
    'Which is in plants and not in animals?',
    'What is the probability of not rolling a six?',
    'Which law protects a buyer who did not sign?',
    'A substance that does not dissolve is called ____.',
    'Viruses are not alive because they',
    'If it does not rust it is made of ____.',
    'Which is not only hard but light?',
    'Which needs at least two keys?',
    'Which method gives the least squares fit?',
    'What is the least common multiple of 4 and 6?',
    'Which runs from least to most dense?',
    'Which follows the principle of least privilege?',
    'What is the least significant bit of 6?',
    'What is the least number that 4 and 6 divide?',
    'Which sort needs the least memory?',
    'Which queue holds the least urgent jobs?',
    'What is the least you must do after a crash?',

    'Which policy evicts the least recently used entry?',
    'What can cause a car not to start?',
    'Find the probability that the card is not a king.',
    'Name the law under which a minor cannot be sued.',
    'What is a false positive?',
    'Which expression evaluates to false?',
    'What is wrong with this proof?',
    'Which tort is false imprisonment?',
    'What does a NOT gate output?',
    'Which constraint is NOT NULL?',
    'What does `not x` return?',
    'Who said "I cannot tell a lie"?',
    'What does the except clause catch?',
    'In all cells except neurons, which organelle divides?',
    'Which block runs after try and except?',
    'What is printed?\nif not ready:\n    print(1)',
    'Which is a non-metal?',
    'Which test shows whether or not it is pure?',
    'A patient who cannot swallow should be given:',
    'A patient does not respond to insulin and is given ____.',
    'The buyer did not pay, so the seller may',
    'Which command lists files that are NOT tracked by Git?',
  ],
});

phrasings('no-mid-stem-blank', {
  reports: [
    'The ____ makes insulin.',
    '____ is the capital of Peru.',
    'The __ is a gland.',
    'The _ _ _ is a gland.',
    'The ...... is a gland.',
    'The ----- is a gland.',
    'The (   ) is a gland.',

    'The [blank] is a gland.',
    'The \\_\\_\\_ is a gland.',
    'The____lobe sees.',
    'Acids turn ____ and bases turn ____.',
    'It starts in the ____. It ends in the ____.',
  ],
  passes: [
    'Insulin is made by the ____.',
    'Insulin is made by the ____. Choose the best answer.',
    'It holds ____ mL.',
    'The share is ____%.',
    'It is made by the ____ (pick one).',
    'What does __init__ do in a class?',
    'What does the _ in a loop mean?',
    'What fills `for ____ in items` here?',
    'Which word completes "The ____ is red" best?',
    'Which fills the gap?\n```\nx = ____ + one\n```',
    'Read this.\n________\nThe metal is ____.',
    'Wait... what is the metal?',
  ],
});

const asDistractor = (...options: string[]): string[] =>
  options.map((option) => `What is true of the drug? || *It lowers fever | It is a salt | ${option}`);

phrasings('no-absolute-terms', {
  reports: [
    ...asDistractor(
      'It always works',
      'It is never safe',
      'It only works in adults',
      'It completely cures gout',
      'All patients improve',
      'It works in every case',
      'It prevents all strokes',
      'It has no effect at all',
      'Under no circumstances is it given',
    ),
    'What is true of the drug? || *It lowers fever | It always works | It never fails',
    'Which claim about the drug is false? || It lowers fever | It is a salt | *It always works',
  ],
  passes: [
    ...asDistractor(
      'It does not always work',
      'It almost always works',
      'It is taken every 4 hours',
      'It is taken every day',
      'It has only two uses',
      'It is not only a salt',
      'It binds all three sites',
      'It is an all-purpose salt',
      'It needs `restart: always`',
      'It sets --only-binary',
      'It is sold as "Never Ache"',
      'It has never been tested',
      'The maker never tested it',
      'A and B are all correct',
      'None of the above',
      'All of the above',
      'It forms a totally ordered set',
    ),
    'What is true of the drug? || *It never cures gout | It always works | It is a salt',
    'What is true of the drug? || *It always works | It is a gas | It is a salt',
    'Which claim about the drug is false? || It never cures gout | It is a salt | *It is a gas',
    'Where is it found? || Liver only | Kidney only | *Bone',
    'Which feast falls in spring? || *Easter | All Saints Day | Advent',

    'Where is it found? || Liver only | *Liver and kidney | Bone',
    'When is a square a rhombus? || Always | *Sometimes | Never',
    'Which always holds? || *Mass is conserved | Heat always rises | Light is slow',
  ],
});

phrasings('no-vague-terms', {
  reports: [
    ...asDistractor(
      'It usually works',
      'It is often fatal',
      'Rarely causes a rash',
      'It is frequently given by mouth',
      'It is commonly associated with gout',
      'In some cases it fails',
      'It almost never fails',
    ),
    'What is true of the drug? || It usually works | It seldom works',
  ],
  passes: [
    ...asDistractor(
      'It is taken more often',
      'It is the most commonly used',
      'It is often called aspirin',
      'It is generally recognized as safe',
      'The dose is typically 5 mg',
      'It is labelled "take often"',
      'It helps in caching rarely opened files',
      'It may cause a rash',
    ),
    'Which drug is usually given first?',
    'When is a rhombus a square? || Always | *Sometimes | Never',
  ],
});

phrasings('no-stem-echo', {
  reports: [
    'Which clause governs commerce between states? || *The Commerce Clause | The Takings Clause | The Supremacy Clause',
    'Which part filters the blood? || *The filtering unit | The loop | The duct',
    'Which reaction oxidizes the iron? || *An oxidizing one | A neutral one | A slow one',
    'Which act taxed tea? || *The Tea Act | The Stamp Act | The Sugar Act',
    'Which molecule copies DNA? || *DNA polymerase | Helicase | Ligase',
  ],
  passes: [
    'Which clause governs trade? || *The Commerce Clause | The Takings Clause | The Supremacy Clause',
    'Which is larger, Mars or Venus? || *Venus | Mars | They are equal',
    'Which part filters the blood? || The filtering unit | *The glomerulus | The duct',
    'Which part filters the blood? || *The filtering unit | The `filter_loop` | The duct',
    'Which of these is used most? || *The most used pipe | A valve | A pump',
    'What does `sorted(items)` return? || *A sorted list | A tuple | A view',
    'Who wrote "The Waste Land"? || *A poet of waste | A judge | A king',
    'Which is not a metal ore? || *Metal polish | Bauxite | Galena',
    'What should a driver do at a red light? || *Stop until the light changes | Slow down | Sound the horn',
  ],
});

phrasings('no-article-cue', {
  reports: [
    'A negative particle is an || electron | proton | neutron',
    'A negative particle is an: || electron | proton | ion',
    'A neutral particle is a ____. || neutron | electron | proton',
    'A negative particle is a... || *electron | proton | neutron',
    'It takes an || hour | day | week',
    'It is measured in a || unit | ounce | gram',
    'The doctor orders an || MRI | CT scan | X-ray',
    'An ____ orbits the nucleus. || electron | proton | neutron',
  ],
  passes: [
    'A negative particle is a(n) || electron | proton | neutron',
    'A negative particle is a/an ____. || electron | proton | neutron',
    'A negative particle is a or an || electron | proton | neutron',
    'A negative particle is an || electron | ion | anion | none of the above',
    'It is a || union | European state | one-party state | kingdom',
    'It is an || heir | honest man | uncle | FBI agent | unindicted party',
    'It is a || herb | historian | RAM chip | tree',
    'Carrots are rich in vitamin A || often | rarely | once cooked',
    'Given 2a = 8, find the value of a: || four | eight | two',
    'Worms have a || a true coelom | an open gut | shell',
  ],
});

const asAnswer = (...options: string[]): string[] =>
  options.map((option) => `What does the index do? || *${option} | It sorts rows | It drops rows`);

phrasings('no-punctuation-cue', {
  reports: asAnswer(
    'It finds rows (by key)',
    'It finds rows; writes get slower',
    'It finds rows [by key]',
    'It finds rows (by key); writes get slower',
    'It uses a hash table (HT)',
  ),
  passes: [
    ...asAnswer(
      'It calls find(key)',
      'It takes O(log n) time',
      'It runs `a; b (c)`',
      'It has shape (2, 3)',
      'It finds the row(s)',
      'It holds iron (III) oxide',
      'It prints "done; bye"',
      'int x = find(key);',
      'It finds rows;',
      'Rows &amp; columns',
    ),
    'What does the index do? || *It finds rows (by key) | It sorts rows (by age) | It drops rows',
    'What does the index do? || *It finds rows | It sorts rows (by age) | It drops rows',
    'What does the index do? || *It finds rows (by key) | It sorts rows',
  ],
});

phrasings('numeric-option-order', {
  reports: [
    'How many bits are in a byte? || 16 | 4 | 8',
    'When did the war end? || 1918 | 1914 | 1945 | 1939',
    'What is the dose? || 1 g | 50 mg | 500 mg | None of the above',
    'How long does it take? || 2 s | 900 ms | 1 min | It depends',
    'How many chambers has the heart? || Two | Four | Three',
    'How many ports has the switch? || 24 | 8 | 48',
    'What is the largest dose that is safe? || 4 g | 1 g | 2 g',
    'What is the sum? || 300 | 200 | 400 | 100',
    'Which layer routes? || Layer 3 | Layer 1 | Layer 4',
    'When did the war end? || In 1918 | In 1914 | In 1945',
  ],
  passes: [
    'How many bits are in a byte? || 4 | 8 | 16',
    'How many bits are in a byte? || 16 | 8 | 4 | None of these',
    'How long does it take? || 900 ms | 2 s | 1 min',
    'Which status means a missing page? || 404 | 200 | 500',
    'What should the server return? || 301 | 200 | 404 | 202',
    'Which port does SSH use? || 80 | 22 | 443',
    'Which version added the match statement? || 3.8 | 3.10 | 3.9',
    'Which of these fractions is the largest? || 2/3 | 3/4 | 1/2',
    'Which cell helps B cells? || Th2 | Th1 | Th17',
    'Which jet has an upper deck? || Boeing 747 | Boeing 707 | Boeing 777',
    'Which protects speech? || Article 19 | Article 14 | Article 21',
  ],
});

describe('rule options', () => {
  it.each<[id: string, row: string, settings: Settings, findings: number]>([
    [
      'no-all-of-the-above',
      'Which is a metal? || Iron | Zinc | The whole lot',
      { phrases: ['the whole lot'] },
      1,
    ],
    [
      'no-none-of-the-above',
      'Which is a metal? || Neon | Argon | None of these',
      { allow: ['none of these'] },
      0,
    ],
    [
      'no-combined-options',
      'Which is a metal? || Iron | Zinc | The first two',
      { phrases: ['first two'] },
      1,
    ],
    ['no-true-false', 'The argument is: || Sound | Unsound', { pairs: ['sound/unsound'] }, 1],
    ['no-true-false', 'Which statement is true?', { statements: false }, 0],
    ['no-negative-stem', 'Which is NOT a metal?', { allowCapitals: true }, 0],
    ['no-negative-stem', 'Which is not a metal?', { allowCapitals: true }, 1],
    ['no-negative-stem', 'Which drug is contraindicated?', { words: ['contraindicated'] }, 1],
    ['no-mid-stem-blank', 'Sight is in the ____ lobe.', { maxWordsAfter: 1 }, 0],
    ['no-absolute-terms', 'What is true of it? || It is old | It must (!) work', { words: ['must (!)'] }, 1],
    ['no-absolute-terms', 'What is true of it? || It is old | It always works', { words: [] }, 0],
    [
      'no-vague-terms',
      'Que fait le foie ? || Il filtre souvent | Il pompe',
      { words: ['souvent'], anyLanguage: true },
      1,
    ],
    ['no-stem-echo', 'Which act taxed tea? || The Tea Act | The Stamp Act', { allow: ['tea'] }, 0],
    ['no-punctuation-cue', 'What is it? || A gas: it is light | A salt | A metal', { marks: [':'] }, 1],
    ['numeric-option-order', 'Which bus goes there? || 12 | 3 | 40', { labels: ['bus'] }, 0],
    ['numeric-option-order', '模型有多少层？ || 12 层 | 3 层 | 24 层', { anyLanguage: true }, 1],
  ])('%s on %j with %j', (id, row, settings, findings) => {
    expect(count(id, row, settings)).toBe(findings);
  });
});

describe('other languages', () => {
  it.each([
    'Le pays qui a le plus de lacs en a || environ mille | beaucoup | peu',
    'Das Herz schließt sich direkt an || eine Arterie | die Lunge | all das',
    'El tren de la costa va a || Alicante | Madrid | Oviedo',
    'O maior órgão do corpo é a || epiderme | pele | aorta',
    'Wat is de hoofdstad van het land? || De hoofdstad (Amsterdam) | Utrecht | Delft',
    'Сколько бит в байте? || 16 | 4 | 8',
    '____ 是模型的输入。 || token (词元) | 权重 | 梯度',
    'Mji mkuu wa nchi ya Kenya unaitwa jina gani katika ramani mpya ya Afrika Mashariki? || Mji mkuu Nairobi | Mombasa | Kisumu',
  ])('passes over %j', (row) => {
    expect(firing([questionOf(row)])).toEqual([]);
  });

  const english = questionOf('Which is not a metal?');
  const translatedTo = (language: string): QuizFile => ({
    path: `quiz.${language}.json`,
    translation: { language, source: 'quiz.json' },
  });

  it('goes by the language of a translation', () => {
    expect(firing([english], translatedTo('fr'))).toEqual([]);
    expect(firing([english], translatedTo('en-GB'))).toEqual(['no-negative-stem']);
  });

  it('lets the file decide for a question with no telling word', () => {
    const sum = questionOf('2 + 2 = ? || 4 | 3 | 5');
    expect(firing([sum, questionOf('Which is a metal?')])).toEqual(['numeric-option-order']);
    expect(firing([sum, questionOf('Quelle est la capitale ?')])).toEqual([]);
  });

  it('reads English that names foreign things', () => {
    expect(firing([questionOf('Who is not in Les Misérables?')])).toEqual(['no-negative-stem']);
  });
});

describe('unusual input', () => {
  it('passes over broken questions and still reads the others', () => {
    const broken = [
      {},
      { question: 'Which?' },
      { options: ['a', 'b'], correct: 9 },
      { question: 'An', options: [] },
    ];
    expect(firing([...broken, questionOf('Which is not a metal?')])).toEqual(['no-negative-stem']);
  });

  it('makes one finding of a fault that 100,000 options share', () => {
    const options = Array.from({ length: 100_000 }, (_, index) =>
      index ? `It always fails ${index}` : 'It works',
    );
    const findings = check('no-absolute-terms', [{ question: 'What does it do?', options, correct: 0 }]);
    expect(findings.map(({ related }) => related?.length)).toEqual([3]);
  }, 60_000);

  it('does not read a text of megabytes as prose', () => {
    const text = 'Which is not always ____ an ('.repeat(180_000);
    expect(firing([{ question: text, options: [text, 'Tin', 'Zinc'], correct: 0 }])).toEqual([]);
  }, 60_000);
});
