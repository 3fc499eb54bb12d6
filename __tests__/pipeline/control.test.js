import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { ROOT, runAction, workspace } from '../support/gate.js'
import { gateInProcess } from '../support/in-process.js'
import { commitAll } from '../support/posix.js'
import { stepInProcess } from '../support/step-in-process.js'

const harness = shadow => `. ./lib.sh
passed=0 failed=0
bad() { echo "  FAIL  $1"; echo "::error::$1"; failed=$((failed + 1)); }
check() { if [ "$2" = "$3" ]; then echo "  ok    $1"; passed=$((passed + 1)); else bad "$1"; fi; }
${shadow}
check "doubles 0" "$(double 0)" 0
check "doubles 2" "$(double 2)" 4
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
`
const LIBRARY = 'double() { echo $(($1 * 2)); }\n'
const BREAK = "echo 'double() { echo $1; }' > lib.sh"

async function controlled(control, shadow = '', inputs = {}) {
  const cwd = workspace({ 'lib.sh': LIBRARY, 'test.sh': harness(shadow) })
  commitAll(cwd)
  return {
    cwd,
    ...(await stepInProcess({ run: 'touch ran; bash test.sh', shell: 'bash', control, ...inputs }, { cwd })),
  }
}
const RESTORING = `trap 'git checkout -q lib.sh' EXIT; ${BREAK}; bash test.sh`

test("a harness that can fail passes, and the control's failure is neither counted nor annotated", async () => {
  const { outputs, log } = await controlled(RESTORING)
  expect(outputs).toMatchObject({ verdict: 'pass', passed: '2', failed: '0' })
  expect(log).toContain('FAIL  doubles 2')
  expect(log).not.toContain('::error')
})

test('a harness whose failure reporter was shadowed cannot fail', async () => {
  const { exitCode, outputs } = await controlled(RESTORING, 'bad() { :; }')
  expect([exitCode, outputs.reasons]).toEqual([2, 'cannot-fail'])
})

test('a control that commits its change has left it too', async () => {
  const commit = 'git -c user.name=test -c user.email=test@example.com commit -qam broken'
  expect((await controlled(`${BREAK}; ${commit}; bash test.sh`)).summary).toContain(
    'left tracked files changed: lib.sh',
  )
})

test("a control's own complaint is no failure of the run's runner", async () => {
  const run = `echo '<testsuite><testcase name="adds"/></testsuite>' > report.xml`
  const { outputs } = await controlled('echo "FAIL: could not apply the mutation"; exit 1', '', {
    run,
    reports: 'report.xml',
  })
  expect(outputs.reasons).toBe('cannot-fail')
})

test('one failed case is enough, whatever the threshold', async () => {
  expect((await controlled(RESTORING, '', { 'min-pass-rate': '10%' })).outputs.verdict).toBe('pass')
})

test('a control that leaves a tracked file changed stops the gate, which names it and reverts nothing', async () => {
  const { cwd, outputs, summary } = await controlled(`${BREAK}; bash test.sh`)
  expect([outputs.reasons, existsSync(join(cwd, 'ran'))]).toEqual(['incomplete,cannot-fail', false])
  expect(summary).toContain('left tracked files changed: lib.sh')
  expect(readFileSync(join(cwd, 'lib.sh'), 'utf8')).not.toBe(LIBRARY)
})

test.each([
  ['the same case', 'echo PASS a; echo PASS b; echo FAIL c', 'echo FAIL c', false],
  ['as many counted cases', 'echo 9 passed, 1 failed', 'echo 9 passed, 1 failed', false],
  ['another case', 'echo PASS a; echo PASS b; echo FAIL c', 'echo FAIL a', true],
  ['more counted cases', 'echo 9 passed, 1 failed', 'echo 8 passed, 2 failed', true],
])('under a threshold, only a new failure makes a control hold: it fails %s', async (_, run, control, holds) => {
  const { judgement } = await gateInProcess({ run, control, shell: 'bash', 'min-pass-rate': '60%' })
  expect(judgement.reasons).toEqual(holds ? [] : ['cannot-fail'])
})

test('nothing that a control writes for the runner reaches later steps', async () => {
  const names = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']
  const folder = workspace(Object.fromEntries(names.map(name => [name, ''])))
  const env = Object.fromEntries(names.map(name => [name, join(folder, name)]))
  const writing = text => names.map(name => `echo ${text} >> "$${name}"`).join('\n')
  const inputs = {
    run: `${writing('real')}\necho PASS a`,
    control: `${writing('control')}\necho FAIL a`,
    shell: 'bash',
  }
  expect((await gateInProcess(inputs, { env })).judgement.verdict).toBe('pass')
  for (const path of Object.values(env)) expect(readFileSync(path, 'utf8')).toBe('real\n')
})

test('the documented control keeps edits that are not committed', async () => {
  const { control } = load(
    /```yaml\n([^`]*control: [^`]*)```/.exec(readFileSync(join(ROOT, 'docs/proofs.md'), 'utf8'))[1],
  )[0].with
  const run = '. src/risk.sh; if [ "$(risk)" = high ]; then echo PASS risk; else echo FAIL risk; fi'
  const cwd = workspace({ 'src/risk.sh': 'risk() { echo none; }\n', 'test/run.sh': run })
  commitAll(cwd)
  writeFileSync(join(cwd, 'src/risk.sh'), 'risk() { echo high; }\n')
  expect((await runAction({ run, control, shell: 'bash' }, { cwd })).outputs.verdict).toBe('pass')
  expect(readFileSync(join(cwd, 'src/risk.sh'), 'utf8')).toBe('risk() { echo high; }\n')
})
