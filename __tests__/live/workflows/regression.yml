name: Eval
on: [push, pull_request]

jobs:
  eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: |
          cat > eval.cjs <<'END'
          // The first cases are broken, and the last six take turns to fail.
          for (let n = 0; n < 120; n++) {
            const pass = n >= ${{ vars.BROKEN }} && (n < 114 || (n + ${{ vars.TURN }}) % 2 === 0)
            console.log(JSON.stringify({ name: `question ${n}`, pass }))
          }
          END
      - uses: ./
        with:
          run: node eval.cjs > results.jsonl
          reports: results.jsonl
          baseline: cache
          detect-regression: 10%
