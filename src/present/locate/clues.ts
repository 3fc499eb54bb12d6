import type { BlindCase, FailedCase } from '../../model/case.js'
import { isLibraryPath } from './library.js'

/** A place that a failure names, not yet looked up in the repository. */
export interface Clue {
  /** With forward slashes. */
  path: string
  line?: number
  /** The folders come from a Go, Java or Kotlin package, so the real ones may differ. */
  packaged?: boolean
  /** It is the test's own file. */
  own: boolean
}

/** A file's extension, then its line in one of the ways that runners write it. */
const POSITION = RegExp(
  String.raw`\.[a-z]{1,7}(?=(?:\?[\w=&.-]{1,40})?(?:` +
    [
      String.raw`:(\d+)`, // JavaScript, pytest, Go, Rust, the JVM, Ruby, PHP
      String.raw`"?[,:]? line (\d+)`, // Python, Bats, Perl
      String.raw`:[^\s\d:]{1,8} (\d+)`, // .NET, in the language of the machine
      String.raw`\((\d+)[,)]`, // PHP, xUnit.net, compilers
      String.raw` (\d+):\d`, // Dart
      String.raw`: [^:]{1,200} \((\d+):\d+\)$`, // Babel
    ].join('|') +
    '))',
  'g',
)
/** `at app//com.acme.ShopTest$Inner.adds up(`, where the package stands for the folders. */
const JVM_FRAME = /^\s*(?:at )?(?:[^\s/]*\/){0,2}((?:\w+\.)*)[\w$]+\.[^.]+\($/
const JVM_FILE = /^[\w$-]+\.(?:java|kt|scala|groovy)$/
/** What a test compared may name files too. */
const COMPARED = /^\s*(?:[-+>]\s|E\s+(?:[-+]|assert)\s|(?:Expected|Received|Actual|expected|got)\b[^:]{0,20}:)/
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|__tests__|e2e)[/._-]|(?:Tests?|Spec|IT)\.\w+$|\.(?:t|bats)$/
const MAX_LINES = 200
const MAX_LINE_LENGTH = 1000

function normalise(written: string): string {
  const path = written.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '')
  if (!path.startsWith('file://')) return path
  const decode = (escapes: string): string => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString()
  return path.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '').replace(/(?:%[\dA-F]{2})+/gi, decode)
}

/** Nothing marks where a path starts: it may hold spaces and brackets, or be the last word. Longest first. */
function pathsEnding(text: string): string[] {
  const spaced = text.replace(/^.*(?:\s\(|"|\s(?:at|in)\s|❯\s)|^\s*(?:at\s|#\d*\s)?/, '')
  const word = text.slice(text.search(/\S*$/))
  return [...new Set([spaced, word, word.replace(/^.*[(["'<=]|^[^/]*@/, '')])]
}

function* framesIn(text: string): Generator<Omit<Clue, 'own'>> {
  for (const row of text.split('\n', MAX_LINES)) {
    if (row.length > MAX_LINE_LENGTH || isLibraryPath(row) || COMPARED.test(row)) continue
    for (const match of [...row.matchAll(POSITION)].slice(0, 3)) {
      const before = row.slice(0, match.index + match[0].length)
      const line = Number(match.slice(1).join(''))
      const name = before.slice(before.lastIndexOf('(') + 1)
      const folders = JVM_FILE.test(name) ? JVM_FRAME.exec(before.slice(0, -name.length))?.[1] : undefined
      if (folders !== undefined) {
        yield { path: folders.replaceAll('.', '/') + name, line, packaged: true }
        continue
      }
      for (const path of pathsEnding(before)) yield { path: normalise(path), line }
    }
  }
}

/** Go and Gradle print a file's name alone, and the suite is its package or class. */
function inPackage(clue: Omit<Clue, 'own'>, suite: string): Omit<Clue, 'own'> {
  if (clue.packaged || clue.path.includes('/') || !/^[\w$./-]+$/.test(suite)) return clue
  if (/^\S+\.go$/.test(clue.path)) return { ...clue, path: `${suite}/${clue.path}`, packaged: true }
  if (!JVM_FILE.test(clue.path)) return clue
  return { ...clue, path: [...suite.split('.').slice(0, -1), clue.path].join('/'), packaged: true }
}

/** A build error lies where the compiler or the import stopped, which need not be in the test. */
function placesOfBuildError({ message }: BlindCase, frames: Clue[], stated: Omit<Clue, 'own'>[]): Clue[] {
  const own = stated.map(clue => ({ ...clue, own: true }))
  // Python lists the innermost frame last.
  const innermostFirst = frames.some(({ path }) => path.endsWith('.py')) ? frames.toReversed() : frames
  // A runner that knows only the file may state its first line.
  const exact = own.filter(({ line = 1 }) => line > 1)
  return [...[...framesIn(message)].map(clue => ({ ...clue, own: true })), ...exact, ...innermostFirst, ...own]
}

/** The file of a suite that is named as a Python module, with or without a class after it. */
function moduleOf(suite: string): Clue[] {
  const module = /^(?:\w+\.)*(?:test_\w+|\w+_test|tests)(?=(?:\.[A-Z]\w*)*$)/.exec(suite)?.[0]
  return module ? [{ path: `${module.replaceAll('.', '/')}.py`, own: true }] : []
}

/** The places that a failure names, the likeliest first: the test's own file, another test file, any other. */
export function cluesOf(found: FailedCase | BlindCase): Clue[] {
  const { file, line, suite, name, message, trace = '' } = found
  // Many runners name a suite after its file.
  const written = normalise(
    file ?? /^[^\s:]+\.(?:[cm]?[jt]sx?|py|rb|php|bats|t|dart)(?=$|[\s:])/.exec(suite)?.[0] ?? '',
  )
  const stated = written && !isLibraryPath(written) ? [inPackage({ path: written, line }, suite)] : []
  const words = new Set(`${suite} ${name}`.split(/[^\w-]+/))
  const isOwn = (path: string): boolean =>
    stated[0]
      ? `/${path}`.endsWith(`/${written}`) || written.endsWith(`/${path}`)
      : path.endsWith('_test.go') || (TEST_FILE.test(path) && words.has(/([^/]*)\.\w+$/.exec(path)?.[1] ?? ''))
  const frames = [...framesIn(trace), ...framesIn(message)].map(frame => {
    const clue = inPackage(frame, suite)
    return { ...clue, own: isOwn(clue.path) }
  })
  if (found.outcome === 'blind') return placesOfBuildError(found, frames, stated)
  const own = frames.filter(clue => clue.own)
  const others = frames.filter(clue => !clue.own)
  const tests = others.filter(({ path }) => TEST_FILE.test(path))
  const sources = others.filter(({ path }) => !TEST_FILE.test(path))
  // A stated line is often where the test begins, so the trace wins. But Go's log lines look like its errors.
  return [
    ...own.filter(clue => clue.line === line && clue.path.endsWith('.go')),
    ...own,
    ...stated.map(clue => ({ ...clue, own: true })),
    // A helper may lie in the tests' folder too.
    ...tests.filter(({ path }) => TEST_FILE.test(path.slice(path.lastIndexOf('/') + 1))),
    ...tests,
    ...moduleOf(suite),
    ...sources,
  ]
}
