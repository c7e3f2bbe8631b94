// Usage: npm run bench [-- start course scale limits editor report]. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readCourse, withoutFindings, writeCopies, writeFile } from './bench/courses.js';
import { HARD_INPUTS, REFUSED_INPUTS } from './bench/hard-inputs.js';
import { measure, median } from './bench/measure.js';

const checkout = resolve(import.meta.dirname, '..');
const executable = join(checkout, 'dist/quiz-lint.cjs');
const curriculum = join(process.env.QUIZ_LINT_SHARED ?? join(checkout, '../shared'), 'corpus/curriculum');
const scratch = mkdtempSync(join(tmpdir(), 'quiz-lint-bench-'));

const lint = (cwd, status, ...args) => ({ cwd, status, args: [executable, ...args] });
const parseOnly = (cwd) => ({ cwd, args: [join(import.meta.dirname, 'bench/read-and-parse.cjs')] });

function show(figures) {
  console.log('\n| Run | CPU ms | Wall ms | Peak MiB |\n| --- | --: | --: | --: |');
  for (const [name, { cpu, wall, memory }] of Object.entries(figures))
    console.log(`| ${name} | ${cpu.toFixed(0)} | ${wall.toFixed(0)} | ${memory.toFixed(0)} |`);
  console.log();
  return Object.values(figures);
}

function judge(name, value, target, unit = '×') {
  console.log(
    `${name}: ${value.toFixed(unit === '×' ? 2 : 0)}${unit}, target ${target}${unit}: ${value <= target ? 'met' : 'MISSED'}`,
  );
}

function courseIn(name) {
  const folder = join(scratch, name);
  for (const [path, text] of readCourse(curriculum)) writeFile(join(folder, path), text);
  return folder;
}

const SUITES = {
  start() {
    const file = 'lesson/quiz.json';
    cpSync(join(checkout, 'examples/lessons/01-hashing'), join(scratch, 'lesson'), { recursive: true });
    const jobs = {
      'node -e 0': { args: ['-e', '0'] },
      'one file': lint(scratch, 0, file),
      'one file, with a flag': lint(scratch, 0, '--format', 'compact', file),
    };
    const [bare, one, flagged] = show(measure(jobs, 41));
    judge('one file against bare Node', one.cpu / bare.cpu, 2.5);
    judge('with a flag', flagged.cpu / bare.cpu, 2.5);
  },

  course() {
    const [plain, accepted] = [courseIn('plain'), courseIn('accepted')];
    execFileSync(process.execPath, [executable, 'baseline'], { cwd: accepted });
    execFileSync('npm', [
      'install',
      '--prefix',
      join(scratch, 'ajv'),
      '--ignore-scripts',
      '--silent',
      'ajv-cli@5',
    ]);
    const ajvCli = [
      join(scratch, 'ajv/node_modules/ajv-cli/dist/index.js'),
      'validate',
      '--strict=false',
      '--all-errors',
      '-s',
      join(checkout, 'schema/quiz.schema.json'),
      '-d',
      '**/quiz.json',
    ];
    const jobs = {
      'read and parse': parseOnly(plain),
      'ajv-cli, the schema alone': { cwd: plain, args: ajvCli },
      'every finding printed': lint(plain, 1),
      'with a baseline': lint(accepted, 0),
    };
    const [, ajv, printed, baselined] = show(measure(jobs, 21));
    judge('every finding printed, against ajv-cli', printed.cpu / ajv.cpu, 0.6);
    judge('with a baseline, against ajv-cli', baselined.cpu / ajv.cpu, 0.45);
  },

  scale() {
    const course = readCourse(curriculum);
    const [small, large, clean] = ['small', 'large', 'clean'].map((name) => join(scratch, name));
    writeCopies(course, 10, small);
    writeCopies(course, 100, large);
    writeCopies(withoutFindings(course), 100, clean);
    for (const folder of [small, large, clean]) writeFile(join(folder, 'quiz-lint.config.json'), '{}');
    const jobs = {
      '3,380 files': lint(small, 1),
      '33,800 files': lint(large, 1),
      '33,800 clean files': lint(clean, 0, '--max-warnings', '0'),
      '33,800 clean files, read and parse': parseOnly(clean),
    };
    const [few, many, passing, parsed] = show(measure(jobs, 3));
    judge('33,800 files against 3,380', many.cpu / few.cpu, 12);
    judge('memory', many.memory, 400, ' MiB');
    judge('clean files against reading and parsing', passing.cpu / parsed.cpu, 3);
  },

  limits() {
    const jobFor = (name, status, text, ...flags) => {
      writeFile(join(scratch, name), text);
      return lint(scratch, status, ...flags, name);
    };
    for (const { wall, memory } of show(
      measure(
        Object.fromEntries(
          Object.entries(REFUSED_INPUTS).map(([name, make], index) => [
            name,
            jobFor(`refused-${index}.json`, 1, make()),
          ]),
        ),
        3,
      ),
    )) {
      judge('refused in', wall, 1000, ' ms');
      judge('refused within', memory, 200, ' MiB');
    }
    console.log(
      '\n| Input | CPU ms at a tenth | CPU ms | Growth | Peak MiB |\n| --- | --: | --: | --: | --: |',
    );
    for (const [name, make] of Object.entries(HARD_INPUTS)) {
      const { tenth, whole } = measure(
        { tenth: jobFor('tenth.json', ...make(0.1)), whole: jobFor('whole.json', ...make(1)) },
        3,
      );
      console.log(
        `| ${name} | ${tenth.cpu.toFixed(0)} | ${whole.cpu.toFixed(0)} | ${(whole.cpu / tenth.cpu).toFixed(1)}× | ${whole.memory.toFixed(0)} |`,
      );
    }
  },

  async editor() {
    const { editLatency } = await import('./bench/lsp.js');
    const folder = courseIn('edited');
    const latencies = await editLatency({
      executable,
      folder,
      file: join(folder, readCourse(curriculum)[100][0]),
      edits: 200,
    });
    console.log();
    judge('an edit, median', median(latencies), 20, ' ms');
    judge(
      'an edit, 95th percentile',
      latencies.toSorted((a, b) => a - b)[Math.floor(0.95 * latencies.length)],
      20,
      ' ms',
    );
  },

  report() {
    const [{ wall }] = show(measure({ 'report on the course': lint(courseIn('reported'), 0, 'report') }, 7));
    judge('report', wall, 2000, ' ms');
  },
};

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)) {
    if (!Object.hasOwn(SUITES, name))
      throw new Error(`no suite "${name}"; there are ${Object.keys(SUITES).join(', ')}`);
    console.log(`\n## ${name}`);
    if (['start', 'limits'].includes(name) || existsSync(curriculum)) await SUITES[name]();
    else console.log(`Skipped: it needs the course at ${curriculum}`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
