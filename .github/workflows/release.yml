name: Release

# Start it by hand, once package.json on main has the new version.
on: workflow_dispatch

permissions:
  contents: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci && npm test
      - name: Make the tag, the tarball and the extension
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run release
          npm run extension
      - name: Publish them
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node --print 'require("./package.json").version')"
          git push origin "$tag"
          gh release create "$tag" --verify-tag --generate-notes quiz-lint-*.tgz quiz-lint-*.vsix
