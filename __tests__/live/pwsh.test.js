// PowerShell is the default shell on Windows, and behaves alike on Linux.
import { runAction } from '../support/gate.js'

const env = { POWERSHELL_TELEMETRY_OPTOUT: '1' }
const inPwsh = async (run, inputs) => (await runAction({ run, shell: 'pwsh', ...inputs }, { env })).outputs
const MOSTLY_PASSING = 'Write-Output "9 passed, 1 failed"'

test.each([
  ['Write-Output "PASS café"', 'pass'],
  [`${MOSTLY_PASSING}; exit 1`, 'fail'],
])('%s is a %s', async (run, verdict) => {
  expect((await inPwsh(run)).verdict).toBe(verdict)
})

test.each([
  ['pwsh', 'node -e "process.exit(137)"', 'killed'],
  ['pwsh', 'exit 137', 'killed'],
  ['pwsh', 'node -e "process.exit(5)"', 'unexplained-exit'],
  [`pwsh -command ". '{0}'"`, 'node -e "process.exit(137)"', 'killed'],
])('under %s, the code of `%s` is kept, so a threshold does not hide it', async (shell, exit, reasons) => {
  expect(await inPwsh(`${MOSTLY_PASSING}\n${exit}`, { shell, 'min-pass-rate': '80%' })).toMatchObject({ reasons })
})

test.each(['no-such-runner', './node_modules/.bin/a-runner-with-a-long-name'])(
  '%s is a missing tool',
  async program => {
    expect((await inPwsh(`${program} --all`)).reasons).toBe('missing-tool')
  },
)
