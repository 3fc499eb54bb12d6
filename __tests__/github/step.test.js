import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { jest } from '@jest/globals'
import { showInStep } from '../../src/github/step.js'
import { contextOf } from '../present/results.js'
import { SCENE_FILES, SCENES } from '../present/scenes.js'
import { workspace } from '../support/gate.js'

const MIB = 2 ** 20

afterEach(() => jest.restoreAllMocks())

async function show(childSummary, summaryFile = 'summary') {
  const root = workspace({ ...SCENE_FILES, output: '', summary: childSummary })
  const result = SCENES.fail()
  const context = await contextOf(result, { root })
  jest.replaceProperty(process, 'env', {
    GITHUB_OUTPUT: join(root, 'output'),
    GITHUB_STEP_SUMMARY: join(root, summaryFile),
  })
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  showInStep(result, context)
  const [output, summary] = ['output', 'summary'].map(name => readFileSync(join(root, name), 'utf8'))
  return { output, summary, log: write.mock.calls.map(([text]) => text).join('') }
}

test('a step gets outputs, a summary, annotations and the verdict in its log', async () => {
  const { output, summary, log } = await show('')
  expect(output).toMatch(/^verdict<<\S+\r?\nfail$/m)
  expect(summary).toMatch(/^## ❌ Fail/)
  expect(log).toMatch(/^✖ Fail: 3 failed/m)
  expect(log).toMatch(/^::error title=cart › applies a discount,file=src\/cart.test.js,line=14::/m)
})

test("the command's own summary is kept, and set apart", async () => {
  expect((await show('Built in 3 s')).summary).toMatch(/^Built in 3 s\n\n## ❌ Fail/)
})

test('the summary shrinks to the room that the command left', async () => {
  const { summary } = await show('x'.repeat(MIB - 300))
  expect(summary.slice(MIB - 300)).toContain('## ❌ Fail')
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MIB)
})

test.each([
  ['full', 'x'.repeat(MIB - 5), 'summary'],
  ['unwritable', '', 'gone/summary'],
])('a summary file that is %s gives a warning and changes nothing else', async (_, content, path) => {
  const { output, summary, log } = await show(content, path)
  expect(summary).toHaveLength(content.length)
  expect(log.match(/^::warning::The job summary was not written/gm)).toHaveLength(1)
  expect(log).toMatch(/^::notice title=test::Fail/m)
  expect(output).toContain('verdict<<')
})

test.each(['```sh\nmake', '<details><summary>Log</summary>', '<!-- note'])(
  'a summary that the command left open at %j cannot swallow the verdict',
  async open => {
    const { summary } = await show(open)
    expect([summary.startsWith('## ❌ Fail'), summary.endsWith(`\n\n${open}`)]).toEqual([true, true])
  },
)
