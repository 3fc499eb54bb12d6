import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { conclude } from '../../src/pipeline/conclude.js'
import { parseSettings } from '../../src/settings/parse.js'
import { runAction, runCli, workspace } from '../support/gate.js'
import { hostIn } from '../support/host.js'

const FAILING = '[{"name":"b","pass":false}]'
const passes = count => `echo '${count} passed, 0 failed'`
const textOf = (cwd, path = 'result.json') => readFileSync(join(cwd, path), 'utf8')

async function gateIn(cwd, inputs) {
  const settings = await parseSettings({ 'result-file': 'result.json', ...inputs }, cwd)
  const { judgement, observations } = (await conclude(settings, hostIn(cwd), () => undefined)).result
  return { ...judgement, hints: observations[0].hints.join() }
}

async function afterAPass() {
  const cwd = workspace()
  await gateIn(cwd, { run: passes(100) })
  return cwd
}

describe('a report in its place is kept', () => {
  test('and counts, when a glob matches it', async () => {
    const cwd = workspace({ 'rows.txt': FAILING })
    const { verdict, hints } = await gateIn(cwd, { run: 'cp rows.txt result.json', reports: '*.json' })
    expect([verdict, textOf(cwd)]).toEqual(['fail', FAILING])
    expect(hints).toContain('holds a report')
  })

  test('when the command wrote it and nothing reads it, and the step is red', async () => {
    const cwd = workspace({ 'rows.txt': FAILING })
    const { reasons } = await gateIn(cwd, { run: `cp rows.txt result.json; ${passes(1)}` })
    expect([reasons, textOf(cwd)]).toEqual([['gate-error'], FAILING])
  })

  test('when an earlier step wrote it', async () => {
    const cwd = workspace({ 'result.json': FAILING })
    expect([(await gateIn(cwd, { reports: '*.json' })).verdict, textOf(cwd)]).toEqual(['fail', FAILING])
  })

  test("when it is another gate's result", async () => {
    const cwd = workspace()
    await gateIn(cwd, { name: 'shard', run: 'echo FAIL a' })
    const shard = textOf(cwd)
    expect([(await gateIn(cwd, { reports: '*.json' })).verdict, textOf(cwd)]).toEqual(['fail', shard])
  })
})

test.each([
  ['an earlier result', afterAPass],
  ['an empty file', () => workspace({ 'result.json': '' })],
])('%s is replaced, and is no report', async (_, prepare) => {
  const cwd = await prepare()
  writeFileSync(join(cwd, 'rows.json'), '[{"name":"a","pass":true}]')
  expect((await gateIn(cwd, { reports: '*.json' })).verdict).toBe('pass')
  expect(JSON.parse(textOf(cwd)).counts.total).toBe(1)
})

test('only a pass replaces the baseline', async () => {
  const cwd = await afterAPass()
  const before = textOf(cwd)
  const { reasons, hints } = await gateIn(cwd, { run: passes(1), baseline: './result.json' })
  expect([reasons, textOf(cwd)]).toEqual([['shrunk'], before])
  expect(hints).toContain('also the baseline')
  await gateIn(cwd, { run: passes(101), baseline: 'result.json' })
  expect(JSON.parse(textOf(cwd)).counts.total).toBe(101)
})

test('an earlier pass is gone before the command starts, so no crash can leave it', async () => {
  const cwd = await afterAPass()
  expect(
    (await gateIn(cwd, { run: `if (test -e result.json) then exit 1; fi; ${passes(1)}`, shell: 'bash' })).verdict,
  ).toBe('pass')
})

describe('after a wrong setting', () => {
  const viaCli =
    (...flags) =>
    cwd =>
      runCli(['--result-file', 'result.json', ...flags, '--', 'true'], { cwd })
  const viaAction = inputs => cwd => runAction({ run: 'true', 'result-file': 'result.json', ...inputs }, { cwd })

  test.concurrent.each([
    ['gone after a wrong flag', viaCli('--min-test', '1'), false],
    ['gone after a wrong input', viaAction({ 'min-tests': 'many' }), false],
    ['kept if a misspelt baseline names it', viaCli('--baselin', 'result.json'), true],
    ['kept if reports names it', viaAction({ reports: 'result.json' }), true],
  ])('an earlier pass is %s', async (_, start, isKept) => {
    const cwd = await afterAPass()
    expect([(await start(cwd)).exitCode, existsSync(join(cwd, 'result.json'))]).toEqual([64, isKept])
  })
})
