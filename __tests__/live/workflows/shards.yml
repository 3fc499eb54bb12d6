# The artifact actions cannot be fetched offline, so the jobs pass their results through the folder in SHARED.
name: Shards
on: push

jobs:
  test:
    if: vars.TROUBLE != 'skipped'
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    runs-on: ubuntu-latest
    env:
      TROUBLE: ${{ matrix.shard == 2 && vars.TROUBLE || '' }}
    steps:
      - uses: actions/checkout@v6
      - run: |
          cat > shard.test.js <<'END'
          import assert from 'node:assert'
          import { test } from 'node:test'
          const { TROUBLE } = process.env
          test('starts', () => {})
          test('answers', async () => {
            if (TROUBLE === 'blind') await fetch('http://127.0.0.1:8099/answer')
            assert.notEqual(TROUBLE, 'failing')
          })
          END
      # A red shard is let through here, so that the roll-up has to find the trouble in the results.
      - uses: ./
        if: env.TROUBLE != 'shard-skipped'
        continue-on-error: true
        with:
          run: node --test ${{ env.TROUBLE == 'empty' && '"nothing/*.test.js"' || '' }}
          result-file: results/${{ matrix.shard }}.json
      - if: env.TROUBLE != 'missing' && env.TROUBLE != 'shard-skipped'
        run: cp results/* "$SHARED"

  lint:
    if: vars.TROUBLE != 'lint-skipped'
    runs-on: ubuntu-latest
    steps:
      - run: test '${{ vars.TROUBLE }}' != lint-failed

  required:
    if: always()
    needs: [test, lint]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: cp -r "$SHARED" results
      - uses: ./
        with:
          needs: ${{ toJSON(needs) }}
          reports: results/*.json
          min-reports: 3
          allow-blind: ${{ vars.ALLOW }}
