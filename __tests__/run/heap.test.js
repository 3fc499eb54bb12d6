// Node passes these flags on to V8, whose docs do not promise that they work once V8 has started.
import { spawnSync } from 'node:child_process'
import { HEAP_FLAGS } from '../../src/run/heap.js'

function keepingCases(flags) {
  const script = `
    const v8 = require('node:v8')
    v8.setFlagsFromString('${flags}')
    globalThis.cases = Array.from({ length: 5e5 }, (_, n) => ({ name: 'case ' + n }))
    process.stdout.write(String(v8.getHeapSpaceStatistics().find(space => space.space_name === 'new_space').space_size))`
  const { stdout, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })
  return { young: Number(stdout), stderr }
}

test('the flags are known, and keep the young generation small', () => {
  const [usual, lean] = ['', HEAP_FLAGS].map(keepingCases)

  expect(lean.stderr).toBe('')
  expect(lean.young).toBeLessThan(usual.young / 2)
})
