// What holds for each tool in the list, so that a new one cannot misread the others.
import { readdirSync, readFileSync } from 'node:fs'
import { readConsole } from '../../src/read/read-console.js'
import { Script } from '../../src/read/console/script.js'
import { logsAmong } from '../../src/reconcile/logs.js'
import { TOOLS } from '../../src/tools/index.js'
import { OPTIONS } from '../support/options.js'
import { outputOf } from '../support/output.js'
import { RECORDINGS } from '../support/recordings.js'

const SOURCE = new URL('../../src/tools/', import.meta.url)
const FOLDERS = readdirSync(SOURCE).filter(name => !name.includes('.') && name !== 'languages')
const toolIn = async folder => Object.values(await import(`../../src/tools/${folder}/tool.js`)).find(({ name }) => name)
const BY_FOLDER = new Map()
for (const folder of FOLDERS) BY_FOLDER.set(folder, await toolIn(folder))

/** A recording is named for its tool, as in `jest--healthy` or `pytest-sugar--healthy`. */
const ownerOf = ({ name }) =>
  FOLDERS.filter(folder => name.split('/')[1].startsWith(`${folder}-`)).sort((a, b) => b.length - a.length)[0]

/** These run under other tools, or stand for their output. */
const SHARED = ['tap', 'make']

/** The tools whose runs count in this output. */
async function heardIn(stdout, stderr) {
  const heard = new Map()
  const tools = [...BY_FOLDER]
    .sort(([, a], [, b]) => TOOLS.indexOf(a) - TOOLS.indexOf(b))
    .map(([folder, tool]) => ({
      consoles: tool.consoles?.map(reader => ({
        signature: reader.signature,
        async read(...given) {
          const runs = await reader.read(...given)
          for (const { spans } of runs) heard.set(spans, folder)
          return runs
        },
      })),
    }))
  const output = outputOf(stdout, stderr)
  const runs = await readConsole(output, { ...OPTIONS, tools })
  const logs = logsAmong(runs, [], new Script('', output))
  return runs.flatMap(run => (heard.has(run.spans) && !logs.has(run) ? [{ ...run, folder: heard.get(run.spans) }] : []))
}

test('each folder holds one tool of the list', () => expect(new Set(BY_FOLDER.values())).toEqual(new Set(TOOLS)))

describe.each(FOLDERS)('%s', folder => {
  const tool = BY_FOLDER.get(folder)
  const own = RECORDINGS.filter(recording => ownerOf(recording) === folder)

  test('has recordings, or tests of the reports that it writes', () => {
    const tests = new URL('./', import.meta.url)
    const isTested = () =>
      [...readdirSync(tests), '../read/junit.test.js'].some(file =>
        (file + readFileSync(new URL(file, tests), 'utf8')).toLowerCase().includes(folder),
      )
    expect(own.length > 0 || (!tool.consoles && isTested())).toBe(true)
  })

  test('no other reader speaks up in its recordings', async () => {
    const strangers = []
    for (const { name, stdout, stderr, runner = '', command = '' } of own.filter(
      ({ name }) => !name.includes('workspaces'),
    )) {
      for (const { folder: heard } of await heardIn(stdout, stderr)) {
        const isNamed = `${name} ${runner} ${command}`.toLowerCase().includes(heard)
        if (!isNamed && !SHARED.includes(heard)) strangers.push(`${heard} in ${name}`)
      }
    }
    expect(strangers).toEqual([])
  })

  test("its first line alone is no run, unless it is the runner's own banner", async () => {
    const firstLines = new Set()
    for (const { stdout, stderr } of own.slice(0, 12)) {
      const pipes = outputOf(stdout, stderr)
      for (const {
        spans: [span],
        folder: heard,
      } of await heardIn(stdout, stderr))
        if (span && span.first < span.last && heard === folder)
          firstLines.add([...pipes[span.pipe].blocks()].join('').split('\n')[span.first])
    }
    // Any script may print a word or two with no number, path or rule in them.
    for (const line of [...firstLines].filter(
      text => /^[^\w=]*(?:[A-Za-z]+\b[^\w=]*){0,2}$/.test(text) && !text.toLowerCase().includes(folder),
    ))
      expect([line, await heardIn(`${line}\n`, '')]).toEqual([line, []])
  })
})
