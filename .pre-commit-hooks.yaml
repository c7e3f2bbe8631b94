- id: quiz-lint
  name: quiz-lint
  description: Finds broken and guessable questions in lesson quiz files.
  entry: quiz-lint
  language: node
  # What quiz-lint finds in a folder. All of it is here, which leaves `exclude` to the user.
  files: &quizzes '^(?!(.*/)?((\.[^/]*|node_modules)(/|$)|(quiz-lint\.[^/]*|quiz-lint-[^/]*|[^/]*\.schema\.json|package\.json|package-lock\.json|jsconfig\.json|tsconfig\.json)$))(.*/)?(quiz[^/]*\.json|[^/]*\.quiz\.json|quizzes/(.*/)?[^/]*\.json)$'
  # One process, and so one summary.
  require_serial: true
  # Otherwise a passing hook's warnings are hidden.
  verbose: true

- id: quiz-lint-fix
  name: quiz-lint --fix
  description: Repairs what has one right answer in lesson quiz files, and reports the rest.
  entry: quiz-lint --fix
  language: node
  files: *quizzes
  require_serial: true
  verbose: true

- id: quiz-lint-project
  name: quiz-lint
  description: Checks the files that the config makes quizzes, whatever their names and formats.
  entry: quiz-lint --only-quizzes
  language: node
  files: '\.(json|yaml|yml|toml|md|markdown)$'
  require_serial: true
  verbose: true
