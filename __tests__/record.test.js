import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, workspace } from './support/gate.js'

test('a recording holds both pipes, the reports and the exit code, without the folder that it was made in', () => {
  const script = "console.log(process.cwd()); console.error('no'); fs.writeFileSync('r.xml', '<a/>'); process.exit(3)"
  const cwd = workspace()
  const args = ['--name', 'x--y', '--reports', '*.xml', '--into', 'kept', process.execPath, '-e', script]
  execFileSync(process.execPath, [join(ROOT, 'scripts/record.js'), ...args], { env: { INIT_CWD: cwd } })
  const read = file => readFileSync(join(cwd, 'kept/x--y', file), 'utf8')
  expect(['stdout.txt', 'stderr.txt', 'files/r.xml'].map(read)).toEqual(['/home/ci/app\n', 'no\n', '<a/>'])
  expect(JSON.parse(read('case.json'))).toMatchObject({ exitCode: 3, reports: '*.xml' })
})
