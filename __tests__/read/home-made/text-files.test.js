import { Unreadable } from '../../../src/model/unreadable.js'
import { NO_CREDIT, readFile, seenInFile } from './seen.js'

describe('a table as people save it', () => {
  test.each([
    ['clean', 'name,pass\na,true\nb,false\n'],
    ['tabs', 'name\tpass\n"a\t1\nb\t0\n'],
    ['semicolons and a sep line', 'sep=;\r\nName;Passed\r\na, b;WAHR\r\nb;FALSCH\r\n'],
    ['a byte order mark', '\ufeffPass,Name\nyes,a\nno,b'],
    [
      'a title and empty rows',
      'Nightly eval, 3 March\n,,\nTest Name,Result,Notes\n\na,PASS,\n,,\nb,FAIL,"two\nlines"\n',
    ],
    ['padding', 'name , pass\na , "TRUE"\nb , FALSE\n'],
    ['a row of totals', 'name,score\na,1\nb,0\nTotal,1\n'],
    ['a second header', 'name,pass\na,true\nname,pass\nb,false\n'],
    ["pandas' index", ',id,correct\n0,a,True\n1,b,False\n'],
    ['last cells left out', 'name,ok,error\na,1\nb,0\n'],
    ['a flattened row', 'id,result.pass\na,true\nb,false\n'],
    ['Markdown', '# Results\n\n| Case | Status |\n| :-- | --- |\n| a | ✅ |\n| b | ❌ |\n'],
    ['counts for each suite', 'skill,passed,total\nx,1,1\ny,0,1\nTOTAL,1,2\n'],
  ])('%s', async (_, text) => expect(await seenInFile(text)).toBe('1 passed, 1 failed'))

  test.each(['name;score\na;0,875\nb;0,25\n', 'name,score\na,"0,875"\nb,"0,25"\n', 'name\tscore\na\t0.875\nb\t.25\n'])(
    'decimals in %j',
    async text => {
      expect((await readFile(text)).cases.map(({ score }) => score)).toEqual([0.875, 0.25])
    },
  )

  test.each([
    [`name,pass,error\na,true,\nb,,"${NO_CREDIT}"\nc,,\n`, '1 passed, 1 credit, 1 no-score'],
    ['name,pass,error\na,False,None\n', '1 failed'],
    ['name,pass\ntotal,false\n', '1 failed'],
    ['name,score\ntotal,0\na,1\n', '1 passed, 1 failed'],
    ['name,pass\n', 'nothing'],
    ['```csv\nname,status\na,\x1b[32mPASS\x1b[0m\n```\n', '1 passed'],
  ])('%j is %s', async (text, expected) => expect(await seenInFile(text)).toBe(expected))

  test.each([
    ['name,pass,ms\na,true,3\nb,tr', 'last row is cut short'],
    ['name,pass,error\na,true,"half', 'never closed'],
    ['name,score\na,0,5\n', 'row 1 has 3 cells under 2 headings'],
    ['name,pass,pass\na,true,false\n', 'two of its columns are called "pass"'],
    ['starting\n{"pass": true}\n', 'a log around its data'],
    ['question,faithfulness\nq,0.5\n', '"score: faithfulness"'],
  ])('%j is refused', async (text, cause) => {
    await expect(readFile(text)).rejects.toThrow(cause)
  })
})

describe('YAML', () => {
  test.each([
    'results:\n  - name: a\n    pass: true\n  - name: b\n    pass: false\n',
    '# nightly\n- {name: a, ok: yes}\n- {name: b, ok: no}\n',
    '---\nname: a\nstatus: PASS\n---\nname: b\nstatus: FAIL\n',
    'a:\n  score: 1\nb:\n  score: 0\n',
  ])('%j', async text => expect(await seenInFile(text)).toBe('1 passed, 1 failed'))

  test('aliases work, but cannot multiply without end', async () => {
    expect(await seenInFile('- &good {name: a, pass: true}\n- {<<: *good, name: b}\n')).toBe('2 passed')
    const levels = Array.from({ length: 30 }, (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}]`)
    await expect(readFile(`l0: &l0\n  - pass: true\n${levels.join('\n')}`)).rejects.toThrow('aliases stand for more')
    await expect(readFile('rows: &rows\n  - *rows')).rejects.toThrow('aliases stand for more')
  })

  test('.nan is no score', async () => expect(await seenInFile('- name: a\n  score: .nan\n')).toBe('1 no-score'))

  test('a broken document is named by line and not quoted', async () => {
    await expect(readFile('results:\n  - name: "sk-secret\n')).rejects.toThrow(
      /^it is not valid YAML, or nests too deeply, at line \d$/,
    )
  })
})

describe('key: value text', () => {
  test('titles, rules, separators and remarks are passed over', async () => {
    const { counters } = await readFile(
      '=== Corpus run ===\n\nEmbed calls : 1,200\nerrors=0\nCost: $0.42 (estimated)\nmodel: small\n',
    )
    expect(counters).toEqual({ embed_calls: 1200, errors: 0, cost: 0.42, model: 'small' })
  })

  test.each([
    ['Total: 5\nPassed: 4 (80%)\nFailed: 1\n', '4 passed, 1 failed'],
    ['parses dates: PASS\nparses money: FAIL\n', '1 passed, 1 failed'],
    ['Summary:\n  embed_calls: 98\n  errors: 98\n', 'dependency-down'],
    ['Summary:\n  embed_calls: 98\n  errors: 98\n--------\ndone\n', 'dependency-down'],
    ['embed_calls=98 errors=98\n', 'dependency-down'],
  ])('%j is %s', async (text, expected) => expect(await seenInFile(text)).toBe(expected))

  test('a counter given twice is refused', async () => {
    await expect(readFile('passed: 0\nfailed: 2\npassed: 2\nfailed: 0\n')).rejects.toThrow('"passed" twice')
  })
})

test.each([
  'The tests passed, and all is well.\nWe are, however, not sure.\n',
  'All tests passed\n',
  'OK\n',
  'name: CI\non:\n  push:\njobs:\n  test:\n    steps:\n      - run: npm test\n',
  '# App\n\n- status: ok\n\nRun `npm test`.\n',
])('%j is no report', async text => {
  await expect(readFile(text)).rejects.toThrow(Unreadable)
})
