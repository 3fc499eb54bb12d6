// Node passes this flag on to V8, whose docs do not promise that it works once V8 has started.
import { spawnSync } from 'node:child_process'
import { HEAP_FLAG } from '../../src/run/heap.js'

function keepingCases(flag) {
  const script = `
    const v8 = require('node:v8')
    v8.setFlagsFromString('${flag}')
    globalThis.cases = Array.from({ length: 5e5 }, (_, n) => ({ name: 'case ' + n }))
    process.stdout.write(String(v8.getHeapSpaceStatistics().find(space => space.space_name === 'new_space').space_size))`
  const { stdout, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })
  return { young: Number(stdout), stderr }
}

test('the flag is known, and keeps the young generation small', () => {
  const [usual, lean] = ['', HEAP_FLAG].map(keepingCases)

  expect(lean.stderr).toBe('')
  expect(lean.young).toBeLessThan(usual.young / 2)
})
