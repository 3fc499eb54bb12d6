name: Verdicts
on: push

jobs:
  gate:
    strategy:
      fail-fast: false
      matrix:
        sum: [right, wrong, unreachable]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: |
          mkdir app
          cat > app/sum.test.js <<'END'
          import assert from 'node:assert'
          import { test } from 'node:test'
          const sums = { right: () => 2, wrong: () => 3, unreachable: () => fetch('http://127.0.0.1:8099/sum') }
          test('adds', async () => assert.equal(await sums[process.env.SUM](), 2))
          END
      - uses: ./
        id: gate
        env:
          SUM: ${{ matrix.sum }}
        with:
          run: node --test
          working-directory: app
      - if: ${{ !cancelled() }}
        run: echo "A later step sees ${{ steps.gate.outputs.verdict }}"
