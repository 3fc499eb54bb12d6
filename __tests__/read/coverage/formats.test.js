import { readReport } from '../../support/read-report.js'

async function statesIn(text) {
  const { kind, files } = await readReport(text)
  expect(kind).toBe('coverage')
  return Object.fromEntries(files.map(({ path, state }) => [path, state]))
}

describe('LCOV', () => {
  test.each([
    ['FN:1,add FNDA:2,add DA:1,2', 'ran'],
    ['FN:1,add FNDA:0,add DA:1,0 DA:3,1', 'loaded'],
    ['FN:1,add DA:3,1', 'loaded'],
    ['FNL:0,1,2 FNA:0,3,add DA:1,3', 'ran'],
    ['FNL:1,1,2 FNA:1,0,add DA:3,1', 'loaded'],
    ['FNDA:1,<static_initializer> FNDA:0,add DA:1,1', 'loaded'],
    ['DA:1,1', 'ran'],
    ['FNDA:1,(empty-report) DA:1,0', 'never'],
    ['LF:0', 'nothing-to-run'],
  ])('%s', async (record, state) => {
    const text = ['TN:', 'SF:src/a.js', ...record.split(' '), 'end_of_record', ''].join('\r\n')
    expect(await statesIn(text)).toEqual({ 'src/a.js': state })
  })

  test.each(['SF:a.js\nDA:1,1\n', 'SF:a.js\nSF:b.js\nend_of_record\n'])('refuses %j', async text => {
    await expect(readReport(text)).rejects.toThrow('LCOV record')
  })
})

describe('Cobertura', () => {
  const lines = hits => `<lines><line number="1" hits="${hits}"/></lines>`
  const type = (file, hits, methods = {}) =>
    `<class filename="${file}"><methods>${Object.entries(methods)
      .map(([name, entered]) => `<method name="${name}">${lines(entered)}</method>`)
      .join('')}</methods>${lines(hits)}</class>`
  const report = (sources, ...types) =>
    `<?xml version="1.0"?><!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage><sources>${sources
      .map(source => `<source>${source}</source>`)
      .join('')}</sources><packages><package><classes>${types.join('')}</classes></package></packages></coverage>`

  test("joins a file's classes, under its source folder", async () => {
    const types = [
      type('A.cs', 0, { Add: 0 }),
      type('A.cs', 1, { Sum: 1 }),
      type('B.cs', 1, { '.cctor': 1, Add: 0 }),
      type('c.py', 1),
      type('/elsewhere/d.py', 0),
    ]
    expect(await statesIn(report(['/app'], ...types))).toEqual({
      '/app/A.cs': 'ran',
      '/app/B.cs': 'loaded',
      '/app/c.py': 'ran',
      '/elsewhere/d.py': 'never',
    })
  })

  test('says so when it lists no functions', async () => {
    expect((await readReport(report([], type('c.py', 1)))).hints).toEqual([expect.stringContaining('only imported')])
    expect((await readReport(report([], type('A.cs', 1, { Add: 1 })))).hints).toEqual([])
  })

  test('does not choose among source folders', async () => {
    expect(await statesIn(report(['/a', '/b'], type('c.py', 1)))).toEqual({ 'c.py': 'ran' })
  })
})

test('JaCoCo', async () => {
  const counter = covered => `<counter type="INSTRUCTION" missed="1" covered="${covered}"/>`
  const source = (name, method, covered) =>
    `<class sourcefilename="${name}"><method name="${method}">${counter(covered)}</method><method name="other">${counter(0)}</method></class>
     <sourcefile name="${name}">${counter(covered)}</sourcefile>`
  const xml = `<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
    <report name="app"><group name="core"><package name="com/acme">
      ${source('Cart.java', 'add', 4)}${source('Mocked.java', '&lt;clinit&gt;', 2)}${source('Tax.java', 'rate', 0)}
      <sourcefile name="Store.java"/>
    </package></group></report>`
  expect(await statesIn(xml)).toEqual({
    'com/acme/Cart.java': 'ran',
    'com/acme/Mocked.java': 'loaded',
    'com/acme/Tax.java': 'never',
    'com/acme/Store.java': 'nothing-to-run',
  })
})

describe('a Go cover profile', () => {
  test('may be several joined', async () => {
    const text = 'mode: set\nm/a.go:3.2,4.9 1 0\nm/b.go:3.2,4.9 1 0\nmode: set\nm/a.go:3.2,4.9 1 1\n'
    expect(await statesIn(text)).toEqual({ 'm/a.go': 'ran', 'm/b.go': 'never' })
  })

  test('is refused when cut inside a line', async () => {
    await expect(readReport('mode: atomic\nm/a.go:3.2,4')).rejects.toThrow('cut short')
  })
})
