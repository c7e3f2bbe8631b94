// Usage: npm run bench [-- start course scale limits editor report]. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { readCourse, writeCopies, writeFile } from './bench/courses.js';
import { HARD_INPUTS, REFUSED_INPUTS } from './bench/hard-inputs.js';
import { measure, median, ratio } from './bench/measure.js';

const checkout = resolve(import.meta.dirname, '..');
const executable = join(checkout, 'dist/quiz-lint.cjs');
const curriculum = join(process.env.QUIZ_LINT_SHARED ?? join(checkout, '../shared'), 'corpus/curriculum');
const scratch = mkdtempSync(join(tmpdir(), 'quiz-lint-bench-'));
process.env.XDG_CACHE_HOME = join(scratch, 'cache');

const lint = (cwd, status, ...args) => ({ cwd, status, args: [executable, ...args] });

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

const LATEST = '{ "presets": ["latest"] }';

/** A course is a git repository, and quiz-lint then asks git for its files. */
function inRepository(folder) {
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
  ])
    execFileSync('git', args, { cwd: folder });
  return folder;
}

function courseIn(name, config) {
  const folder = join(scratch, name);
  for (const [path, text] of readCourse(curriculum)) writeFile(join(folder, path), text);
  if (config) writeFile(join(folder, 'quiz-lint.config.json'), config);
  return inRepository(folder);
}

/** Writes the file now, and with another content at each call, so that the cache never has it. */
function editing(path, text) {
  let edits = 0;
  writeFile(path, text);
  return () => writeFile(path, text + ' '.repeat(++edits));
}

/** The executable as a Node runs it that didn't build it. */
function withoutCodeCache() {
  const copy = join(scratch, 'built-elsewhere');
  cpSync(dirname(executable), copy, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  return join(copy, basename(executable));
}

function installPeers() {
  const prefix = join(scratch, 'peers');
  execFileSync('npm', [
    'install',
    '--prefix',
    prefix,
    '--ignore-scripts',
    '--silent',
    'ajv-cli@5',
    '@sourcemeta/jsonschema@16',
  ]);
  const schema = join(checkout, 'schema/quiz.schema.json');
  const script = (path) => join(prefix, 'node_modules', path);
  return {
    ajv: [
      script('ajv-cli/dist/index.js'),
      'validate',
      '--strict=false',
      '--all-errors',
      '-s',
      schema,
      '-d',
      '**/quiz.json',
    ],
    sourcemeta: [script('@sourcemeta/jsonschema/npm/cli.js'), 'validate', schema, '.'],
  };
}

const SUITES = {
  start() {
    const file = 'lesson/quiz.json';
    const text = readFileSync(join(checkout, 'examples/lessons/01-hashing/quiz.json'), 'utf8');
    const edited = { ...lint(scratch, 0, file), before: editing(join(scratch, file), text) };
    const jobs = {
      'node -e 0': { args: ['-e', '0'] },
      'one file, just edited': edited,
      'the same, built by another Node': { ...edited, args: [withoutCodeCache(), file] },
    };
    const [bare, one, other] = show(measure(jobs, 41));
    judge('one file against bare Node', ratio(one, bare), 2.5);
    judge('built by another Node, against bare Node', ratio(other, bare), 2.5);
  },

  course() {
    const [plain, accepted] = [courseIn('plain'), courseIn('accepted', LATEST)];
    execFileSync(process.execPath, [executable, 'baseline'], { cwd: accepted });
    const peers = installPeers();
    const [path, text] = readCourse(curriculum)[100];
    const edit = editing(join(accepted, path), text);
    const jobs = {
      'ajv-cli, the schema alone': { cwd: plain, args: peers.ajv },
      "Sourcemeta's jsonschema, the schema alone": { cwd: plain, args: peers.sourcemeta },
      'recommended, no cache, everything printed': lint(plain, 1, '--no-cache'),
      'the same with latest': lint(plain, 1, '--no-cache', '--preset', 'latest'),
      'latest and a baseline, after editing one file': { ...lint(accepted, 0), before: edit },
      'the same for that file alone, as in a hook': { ...lint(accepted, 0, path), before: edit },
    };
    const [ajv, sourcemeta, printed, latest, edited, hook] = show(measure(jobs, 21));
    console.log(`Sourcemeta against ajv-cli: ${ratio(sourcemeta, ajv).toFixed(2)}×`);
    judge('recommended against ajv-cli', ratio(printed, ajv), 0.9);
    judge('latest against ajv-cli', ratio(latest, ajv), 1.5);
    judge('after an edit against ajv-cli', ratio(edited, ajv), 0.5);
    console.log(`The hook against ajv-cli: ${ratio(hook, ajv).toFixed(2)}×`);
  },

  scale() {
    const course = readCourse(curriculum);
    const copies = (count) => {
      const folder = join(scratch, `copies-${count}`);
      writeCopies(course, count, folder);
      writeFile(join(folder, 'quiz-lint.config.json'), '{}');
      return lint(inRepository(folder), 1, '--no-cache');
    };
    const [few, many] = show(measure({ '3,380 files': copies(10), '33,800 files': copies(100) }, 3));
    judge('33,800 files against 3,380', ratio(many, few), 12);
    judge('memory', many.memory, 500, ' MiB');
  },

  limits() {
    // With no config, a file with no stage makes the run look at the other quizzes below its folder.
    const folder = join(scratch, 'alone');
    const jobFor = (name, status, text, ...flags) => {
      writeFile(join(folder, name), text);
      return lint(folder, status, '--no-cache', ...flags, name);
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
    const folder = courseIn('edited', LATEST);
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
