import { chmodSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { readReportFile } from '../../src/read/reports/read-file.js'
import { matchReports, usualReports } from '../../src/read/reports/find.js'
import { TOOLS } from '../../src/tools/index.js'
import { workspace } from '../support/gate.js'
import { describeOnPosix } from '../support/posix.js'

const usualIn = directory => usualReports(directory, TOOLS)
const holding = (...paths) => workspace(Object.fromEntries(paths.map(path => [path, ''])))

test('a usual report is found at any depth', () => {
  const path = `${'a/'.repeat(30)}build/test-results/test/TEST-a.xml`
  expect(usualIn(holding(path))).toEqual([path])
})

test('lines that share one walk match what each matches alone', () => {
  const cwd = holding(
    'a.xml',
    'p/a.xml',
    'p/b.json',
    'q/p/out/c.xml',
    '.hidden/a.xml',
    'old/a.xml',
    'node_modules/a.xml',
    'x (1)/a.xml',
  )
  const lines = [
    '**/a.xml',
    '**/p/*',
    '**/p',
    '**/out/',
    '**/*.{xml,json}',
    '**/{p,q}/**/*.xml',
    '**/./a.xml',
    '**/none',
    '**/{p/out,none}/c.xml',
    '**/[ab].*',
  ]
  const alone = lines.flatMap(line => matchReports([line, '!old'], cwd))
  expect(matchReports([...lines, '!old'], cwd)).toEqual(alone)
  expect(alone[0].paths).toEqual(['.hidden/a.xml', 'a.xml', 'p/a.xml', 'x (1)/a.xml'])
})

describeOnPosix('folders', () => {
  test('two lines that reach a file by different links name it alike', () => {
    const cwd = holding('out/a.xml')
    symlinkSync('out', join(cwd, 'latest'))
    expect(matchReports(['out/*.xml', 'latest/*.xml'], cwd).map(({ paths }) => paths)).toEqual([
      ['out/a.xml'],
      ['out/a.xml'],
    ])
  })

  /** Root may list anything, so it becomes another user for a moment. */
  function withLocked(folder, look) {
    const cwd = holding('open/a.xml', `${folder}/b.xml`)
    const isRoot = process.geteuid() === 0
    chmodSync(cwd, 0o755)
    chmodSync(join(cwd, folder), 0)
    if (isRoot) process.seteuid(65534)
    try {
      return look(cwd)
    } finally {
      if (isRoot) process.seteuid(0)
      chmodSync(join(cwd, folder), 0o755)
    }
  }

  test('one that cannot be listed is named as unreadable, unless it is excluded', async () => {
    const pathsOf = (...lines) => withLocked('locked', cwd => matchReports(lines, cwd)[0].paths)
    expect(pathsOf('**/*.xml')).toEqual(['locked', 'open/a.xml'])
    expect(pathsOf('**/*.xml', '**/*.json')).toEqual(['locked', 'open/a.xml'])
    expect(pathsOf('**/*.xml', '!locked')).toEqual(['open/a.xml'])
    expect(pathsOf('open/*.xml')).toEqual(['open/a.xml'])
    expect((await withLocked('locked', cwd => readReportFile('locked', cwd, { tools: [] }))).fault).toContain('EACCES')
  })

  test('without `reports`, only one where reports are usual is named', () => {
    expect(withLocked('build/test-results', usualIn)).toEqual(['build/test-results'])
    expect(withLocked('database', usualIn)).toEqual([])
  })
})
