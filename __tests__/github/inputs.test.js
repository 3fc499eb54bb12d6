import { readInputs, withheldFromCommand } from '../../src/github/inputs.js'
import { parseSettings } from '../../src/settings/parse.js'
import { runAction } from '../support/gate.js'

const RUN = { INPUT_RUN: 'make test', INPUT_TOKEN: 'workflow-token' }

test.each(['FILE', 'PATH', 'DIR', 'SCRIPT', 'TOKENS', 'RUNS'])("the job's own INPUT_%s is no input", name => {
  const env = { ...RUN, [`INPUT_${name}`]: 'x' }
  expect(readInputs(env)).toEqual(readInputs(RUN))
  expect(`INPUT_${name}`).not.toMatch(withheldFromCommand(env))
})

test('a variable that the script names is its own, however near to an input', () => {
  expect(readInputs({ INPUT_RUN: 'check "$INPUT_REPORT"', INPUT_REPORT: 'x' }).reports).toBeUndefined()
})

test.each([
  [{ ...RUN, 'INPUT_MIN-TEST': '1' }, 'min-tests'],
  [{ ...RUN, INPUT_MIN_PASS_RATE: '1' }, 'min-pass-rate'],
  [{ ...RUN, INPUT_REPORT: 'x' }, 'reports'],
  [{ ...RUN, 'INPUT_GITHUB-TOKEN': 'x' }, 'token'],
  [{ INPUT_PATH: 'x' }, 'reports'],
  [{ INPUT_COMMAND: 'x' }, 'run'],
])('%j is refused, with the input that was meant', (env, meant) => {
  expect(() => readInputs(env)).toThrow(`Did you mean "${meant}"?`)
})

test.each([
  [{ SCCACHE_GHA_ENABLED: 'true' }, false],
  [{ INPUT_RUN: 'docker buildx build --cache-from type=gha .' }, false],
  [{ INPUT_RUN: 'docker run -e ACTIONS_RUNTIME_TOKEN app' }, false],
  [{}, true],
])("with %j, the runtime's variables are withheld: %s", (env, isWithheld) => {
  const withheld = withheldFromCommand({ ...RUN, ...env })
  for (const name of ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_RESULTS_URL', 'ACTIONS_CACHE_SERVICE_V2'])
    expect(withheld.test(name)).toBe(isWithheld)
  expect('INPUT_TOKEN').toMatch(withheld)
})

test('an abandoned job counts as cancelled', async () => {
  const { needs } = await parseSettings({ needs: '{"unit":{"result":"abandoned"}}' }, '.')
  expect(needs).toEqual({ unit: 'cancelled' })
})

test("`shell: Bash` runs, sees the job's variables, and may leave an output without a line break", async () => {
  const run = `printf 'dir<<END\\n%s\\nEND' "$INPUT_DIR" >> "$GITHUB_OUTPUT"; echo "1 passed, 0 failed"`
  const { outputs } = await runAction({ run, shell: 'Bash' }, { env: { INPUT_DIR: 'fixtures', INPUT_FILE: 'a.csv' } })
  expect(outputs).toMatchObject({ dir: 'fixtures', verdict: 'pass' })
})
