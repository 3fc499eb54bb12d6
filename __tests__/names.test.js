// Guards on the names in src/.
import jsTokens from 'js-tokens'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOOLS } from '../src/tools/index.js'
import { TASK_RUNNERS } from '../src/tools/task-runners.js'
import { ROOT } from './support/gate.js'

const withoutComments = (text, path) =>
  path.endsWith('.py')
    ? text.replace(/"""[^]*?"""|#.*/g, '')
    : Array.from(jsTokens(text), ({ type, value }) => (type.endsWith('Comment') ? '' : value)).join('')

const SOURCES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .map(path => path.replaceAll('\\', '/'))
  .filter(path => /\.(?:ts|py)$/.test(path))
  .map(path => ({ path, code: withoutComments(readFileSync(join(ROOT, 'src', path), 'utf8'), path) }))

const squashed = text => text.toLowerCase().replace(/[^a-z\d]/g, '')

/** These also name a language, a format, the package manager behind any script, or an everyday thing. */
const PLAIN_WORDS = 'go dart swift tap npm pnpm yarn check make prove task concurrently inspect'.split(' ')
const FOLDERS = readdirSync(join(ROOT, 'src/tools')).filter(name => !name.includes('.') && name !== 'languages')
const TOOL_NAMES = new Set(
  [...TOOLS, ...TASK_RUNNERS]
    .map(({ name }) => name)
    .concat(FOLDERS)
    .map(squashed),
)
for (const word of PLAIN_WORDS) TOOL_NAMES.delete(word)

/** Up to three words in a row may spell a name, as in `PYTEST_ADDOPTS`, `deepEvalCause` or `'node:test'`. */
function toolsNamedIn(code) {
  const words = code.replace(/\\[a-z]/gi, ' ').split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/)
  const spellings = words.flatMap((_, at) => [1, 2, 3].map(length => squashed(words.slice(at, at + length).join(''))))
  return [...new Set(spellings.filter(spelling => TOOL_NAMES.has(spelling)))]
}

const EXCEPTIONS = {
  // The words of assertions, which count in any tool's report. As in classify/signs/, each is labelled with its source.
  'classify/real-failure.ts': 'jest minitest phpunit playwright promptfoo pytest xunit',
  // These are launchers here, which run a package's script with no hooked Node process.
  'inject/displacements.ts': 'bun deno',
  // These are runtimes here, which the Node hook must stay out of.
  'inject/node/loader.ts': 'bun deno',
  // The extensions of test files: `.bats` and `_test.go`.
  'present/locate/clues.ts': 'bats gotest',
  // The folders and packages of libraries, whose frames stand in any runner's trace.
  'present/locate/library.ts': 'cargo gradle maven nunit testng xunit',
  // A sentence with "test that" in it.
  'present/summary/test-files.ts': 'testthat',
  // The example command.
  'terminal/help.ts': 'pytest',
}

test.each([
  ["if (run.format === 'Jest') return", ['jest']],
  ['environ.get("PYTEST_CURRENT_TEST")', ['pytest']],
  ['function deepEvalCause() {}', ['deepeval']],
  ['const suggestion = jester', []],
])('the search reads %s', (code, names) => expect(toolsNamedIn(code)).toEqual(names))

test('no code outside tools/ names a tool', () => {
  const found = SOURCES.filter(({ path }) => !/^(?:tools|classify\/signs)\//.test(path))
    .map(({ path, code }) => [path, toolsNamedIn(code).sort().join(' ')])
    .filter(([, names]) => names)
  expect(Object.fromEntries(found)).toEqual(EXCEPTIONS)
})

test('each name of a type has one meaning', () => {
  const declared = SOURCES.filter(({ path }) => path.endsWith('.ts')).flatMap(({ code }) =>
    Array.from(code.matchAll(/^(?:export )?(?:type|interface|class) (\w+)/gm), ([, name]) => name),
  )
  // `Own` is always what one runner's rules remember.
  expect([...new Set(declared.filter((name, at) => declared.indexOf(name) < at))]).toEqual(['Own'])
})
