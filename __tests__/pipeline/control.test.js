import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction, workspace } from '../support/gate.js'
import { commitAll } from '../support/posix.js'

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
  return { cwd, ...(await runAction({ run: 'touch ran; bash test.sh', shell: 'bash', control, ...inputs }, { cwd })) }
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
