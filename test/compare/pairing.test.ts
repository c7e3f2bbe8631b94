import { describe, expect, it } from 'vitest';
import { buildQuiz } from '../../src/model/build-quiz.js';
import { pairRevisions } from '../../src/model/pairing.js';

const ask = (question, options, more = {}) => ({ question, options, correct: 0, ...more });
const questionsOf = (list) => buildQuiz(list, { path: 'quiz.json' }).questions;
const pair = (before, after, options?) => pairRevisions(questionsOf(before), questionsOf(after), options);

const tides = ask('What causes the tides?', ['The pull of the Moon', 'Wind', 'Earthquakes']);
const rust = ask('Why does iron rust?', ['It reacts with oxygen', 'It melts', 'It is magnetic']);
const bread = ask('What makes bread rise?', ['Gas from yeast', 'Salt', 'Cold water']);
const numbered = (...list) => list.map((question, index) => ({ ...question, id: index + 1 }));

describe('pairRevisions', () => {
  it('follows reordered, added and removed questions', () => {
    expect(pair([tides, rust], [bread, rust, tides])).toEqual([undefined, 1, 0]);
    expect(pair([tides, rust], [tides, bread])).toEqual([0, undefined]);
  });

  it('follows a reworded question to another place', () => {
    const reworded = { ...tides, question: 'Why does the sea rise and fall?' };
    expect(pair([tides, rust], [rust, reworded])).toEqual([1, 0]);
  });

  it('pairs by id where nothing else is left of a question', () => {
    expect(pair(numbered(tides, rust), numbered(tides, bread))).toEqual([0, 1]);
  });

  it('puts content before ids that were renumbered', () => {
    expect(pair(numbered(tides, rust), numbered(rust, bread))).toEqual([1, undefined]);
  });

  it('tells questions with one stem apart by their options', () => {
    const [a, b] = [tides, rust].map((one) => ({ ...one, question: 'Which is true?' }));
    const edited = { ...a, options: ['The pull of the Moon', 'Wind', 'Whales'] };
    expect(pair([a, b], [{ ...b, correct: 1 }, edited])).toEqual([1, 0]);
  });

  it('does not pair two questions for their "True" and "False"', () => {
    const [a, b] = ['Iron rusts in water.', 'Yeast is alive.'].map((stem) => ask(stem, ['True', 'False']));
    expect(pair([a], [b])).toEqual([undefined]);
  });

  it('needs more than a stem or an id between files', () => {
    const [a, b] = [tides, rust].map((one) => ({ ...one, id: 1, question: 'Which is true?' }));
    expect(pair([a, bread], [bread, b], 'close')).toEqual([1, undefined]);
  });

  it('pairs thousands of reworded questions', () => {
    const list = (word) =>
      Array.from({ length: 3000 }, (_, n) => ask(`${word} is item${n}?`, [`x${n}`, 'no']));
    expect(pair(list('Where'), list('In which place').reverse())).toEqual([...Array(3000).keys()].reverse());
  });
});
