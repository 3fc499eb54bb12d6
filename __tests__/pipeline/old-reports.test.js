import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { noteOldReports } from '../../src/pipeline/observe/old-reports.js'
import { matchReports } from '../../src/read/reports/find.js'
import { workspace } from '../support/gate.js'

const FILES = ['a.xml', 'flat/a.xml', 'flat/.b.xml', 'flat/c.txt', 'deep/a.xml', 'deep/b.xml/c.xml', 'odd[1]/a.xml']

test.each([
  'a.xml',
  './a.xml',
  '*.xml',
  'flat',
  'flat/',
  'flat/*.xml',
  'flat/../a.xml',
  'deep/*.xml',
  'deep/*',
  '**/a.xml',
  'odd[1]/a.xml',
])('each file that %s matches is old until it is written', async line => {
  const folder = workspace(Object.fromEntries(FILES.map(path => [path, path])))
  const { isUntouched } = await noteOldReports([line, 'absent/*.xml', 'absent.xml'], folder)
  const [{ paths }] = matchReports([line], folder)
  expect(paths.map(path => isUntouched(path))).toEqual([true, ...paths.slice(1).map(() => true)])
  for (const path of paths) writeFileSync(join(folder, path), 'a new report of another length')
  expect(paths.filter(path => isUntouched(path))).toEqual([])
})
