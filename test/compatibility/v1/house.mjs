const shout = {
  id: 'shout',
  level: 'warning',
  category: 'style',
  docs: { summary: 'A word must be in capitals.' },
  options: { word: { type: 'string', default: '', description: 'The word.' } },
  *check({ quiz, options }) {
    for (const { answer, distractors } of quiz.answerable) {
      for (const { value, pointer } of [answer, ...distractors]) {
        if (value !== options.word) continue;
        const edits = [{ op: 'set', pointer, value: value.toUpperCase() }];
        yield { pointer, message: 'too quiet', help: 'shout', fix: { description: 'shout', safe: true, edits } };
      }
    }
  },
};

const longest = {
  id: 'longest',
  level: 'warning',
  docs: { summary: 'Names the longest quiz.' },
  collect: ({ quiz }) => ({ pointer: quiz.pointer, count: quiz.questions.length }),
  check({ files }) {
    const { path, facts } = files.reduce((a, b) => (b.facts.count > a.facts.count ? b : a));
    return [{ path, pointer: facts.pointer, message: 'the longest quiz' }];
  },
};

export default { name: 'house', apiVersion: 1, rules: [shout, longest] };
