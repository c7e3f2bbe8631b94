#!/usr/bin/env bash
# The Action's one step: runs quiz-lint with the job's own Node. A release tag is built already; any other ref is
# built here, once a job.
set -euo pipefail

readonly NEEDED_MAJOR=20 NEEDED_MINOR=19
readonly ADVICE="Add actions/setup-node with node-version: 24 before this step."

fail() {
  echo "::error title=quiz-lint::$*"
  exit 2
}

check_node() {
  local needs="quiz-lint needs Node $NEEDED_MAJOR.$NEEDED_MINOR or later" version major minor
  version=$(node --version 2>/dev/null) || fail "$needs, and this job has none. $ADVICE"
  IFS=. read -r major minor _ <<<"${version#v}"
  ((major > NEEDED_MAJOR || (major == NEEDED_MAJOR && minor >= NEEDED_MINOR))) ||
    fail "$needs, and this job has $version. $ADVICE"
}

copy_sources_to() {
  local entry
  for entry in "$GITHUB_ACTION_PATH"/*; do
    [[ ${entry##*/} == node_modules ]] || cp -R "$entry" "$1" || return
  done
}

# In a copy, because with `uses: ./` the Action's folder is the user's checkout.
build_in() (
  rm -rf "$1" && mkdir -p "$1" && copy_sources_to "$1" && cd "$1" &&
    npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund --no-update-notifier &&
    node scripts/build.js --no-types &&
    touch built
)

check_node
if [[ -f $GITHUB_ACTION_PATH/dist/action.cjs && ! -e $GITHUB_ACTION_PATH/scripts ]]; then
  exec node "$GITHUB_ACTION_PATH/dist/action.cjs"
fi
# A job may use two versions of the Action, and each has its own folder.
build="$RUNNER_TEMP/quiz-lint-$(cksum <<<"$GITHUB_ACTION_PATH" | cut -d ' ' -f 1)"
if [[ ! -f $build/built ]]; then
  echo "::group::Build quiz-lint"
  build_in "$build" || true
  echo "::endgroup::"
  [[ -f $build/built ]] ||
    fail "quiz-lint could not be built: it needs npm and its registry, unless you use a release tag. \"Build quiz-lint\" in the log has the cause."
fi
exec node "$build/dist/action.cjs"
