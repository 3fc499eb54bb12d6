import type { MarkerSyntax, TestFileKind } from '../../read/test-source.js'

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/
const TEST_NAME = /(?:(?:^|[/._-])(?:test|spec)|[a-z]Spec|\.cy|\/tests|\/test-[^/]+)\.\w+$/
const IN_TEST_FOLDER = /(?:^|\/)(?:__tests__|tests?|specs?)\/(.*)/
const HELPER = /(?:^|\/)(?:_|(?:helpers?|support|shared|utils?)\/)/

export const javascriptTests: TestFileKind = {
  extension: SCRIPT,
  pathspecs: ['*test*', '*[sS]pec*', '*.cy.*'].flatMap(name => [`${name}[jt]s`, `${name}[jt]sx`]),
  isNamed: path => SCRIPT.test(path) && (TEST_NAME.test(path) || !HELPER.test(IN_TEST_FOLDER.exec(path)?.[1] ?? '_')),
  declares: String.raw`^[[:space:]]*(await |void |QUnit\.|Deno\.|t\.|tap\.)?([fx]?it|x?test|[fx]?describe|specify|suite)(\.(only|skip|todo|each|for|serial|concurrent|describe|skipIf|runIf|failing))* ?[(${'`'}]`,
}

export const javascriptMarkers: MarkerSyntax = {
  kind: javascriptTests,
  words: ['.only', 'only:', 'fit(', 'fit.', 'fdescribe'],
  outline: async source => (await import('./javascript-outline.js')).outlineOf(source),
}
