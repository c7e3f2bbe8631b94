name: quiz-lint
description: Finds broken and guessable questions in lesson quiz files, and marks them on the pull request.
branding:
  icon: check-square
  color: green

inputs:
  paths:
    description: >-
      Files, folders or globs, separated by spaces or line breaks. Put a path with spaces in quotes or on a
      line of its own. With none, the whole project.
    default: ''
  config:
    description: The config file. With none, the nearest quiz-lint.config.json.
    default: ''
  working-directory:
    description: The folder to run in. The other inputs' paths are relative to it.
    default: .
  changed-only:
    description: Report only the quizzes that the pull request, push or merge group changes.
    default: 'false'
  max-warnings:
    description: Fail with more warnings than this. With none, warnings never fail.
    default: ''
  max-score:
    description: Fail where a learner who knows nothing clearly scores over this share, from 0 to 1.
    default: ''
  fail-on:
    description: >-
      Fail where the change has one of these kinds, such as answer-changed. Separate them by spaces, commas or
      line breaks.
    default: ''
  sarif-file:
    description: Also write the findings to this file as SARIF, for code scanning.
    default: ''

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.lint.outputs.warnings }}
  files:
    description: The number of files linted.
    value: ${{ steps.lint.outputs.files }}

runs:
  using: composite
  steps:
    - id: lint
      name: Lint the quizzes
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/src/action/run.sh"
      # Inputs go through the environment: inside `run` they would be shell code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_CHANGED_ONLY: ${{ inputs.changed-only }}
        INPUT_MAX_WARNINGS: ${{ inputs.max-warnings }}
        INPUT_MAX_SCORE: ${{ inputs.max-score }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
