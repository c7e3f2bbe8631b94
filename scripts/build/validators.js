import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadSource } from './load-source.js';

const EDITOR_KEYWORDS = new Set([
  'markdownDescription',
  'enumDescriptions',
  'markdownEnumDescriptions',
  'defaultSnippets',
  'errorMessage',
]);

const readSchema = (name) =>
  JSON.parse(readFileSync(`schema/${name}.schema.json`, 'utf8'), (key, value) =>
    EDITOR_KEYWORDS.has(key) ? undefined : value,
  );

/** The quiz schema without the checks that are there for editors alone: in the linter each has a rule. */
function quizShapes() {
  const { definitions, ...schema } = readSchema('quiz');
  const { question } = definitions;
  delete question.allOf;
  // Questions are validated one by one, so that a run can stop at the limit on findings.
  schema.items = schema.properties.questions.items = true;
  return { validateQuiz: schema, validateQuestion: question };
}

/** Rules are checked against the loaded ones, plugins' too, so only the outer shape is left to the schema. */
const configShape = () => ({ ...readSchema('config'), definitions: { rules: { type: 'object' } } });

function compile(schemas, options) {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    keywords: ['patternErrorMessage'],
    code: { source: true, esm: true },
    ...options,
  });
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  const code = standaloneCode(ajv, Object.fromEntries(Object.keys(schemas).map((name) => [name, name])));
  const imports = [];
  const body = code.replace(/require\("(ajv\/dist\/runtime\/\w+)"\)\.default/g, (_, path) => {
    const name = `runtime${imports.length}`;
    imports.push(`import ${name} from "${path}.js";`);
    return `(${name}.default ?? ${name})`;
  });
  return `${imports.join('')}${body}\n`;
}

/** Writes build/validators.js, so that no run has to load Ajv's compiler. */
export async function buildValidators() {
  const { builtInRules } = await loadSource('rules/index.ts');
  const withOptions = builtInRules.filter((rule) => rule.options);
  const optionSchemas = Object.fromEntries(
    withOptions.map((rule, index) => [`options${index}`, { type: 'object', properties: rule.options }]),
  );
  const table = withOptions.map((rule, index) => `${JSON.stringify(rule.id)}: options${index}`);
  mkdirSync('build', { recursive: true });
  writeFileSync('build/quiz-validator.js', compile(quizShapes()));
  // Verbose errors carry the schema around them, which a did-you-mean needs.
  const settings = compile(
    { validateConfig: configShape(), validateBaseline: readSchema('baseline'), ...optionSchemas },
    { verbose: true, strictTypes: false },
  );
  writeFileSync(
    'build/validators.js',
    `export * from "./quiz-validator.js";\n${settings}export const optionValidators = { ${table.join(', ')} };\n`,
  );
}
