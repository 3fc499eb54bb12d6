name: Baseline
on: [push, pull_request]

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        leg: [large, small]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: |
          cat > cart.test.js <<'END'
          import { test } from 'node:test'
          for (let n = 0; n < ${{ matrix.leg == 'large' && vars.TESTS || 2 }}; n++) test(`adds ${n}`, () => {})
          END
          git status --porcelain > "$RUNNER_TEMP/files"
      - uses: ./
        with:
          run: node --test
          baseline: cache
      - name: The workspace is as it was
        run: git status --porcelain | diff "$RUNNER_TEMP/files" -
