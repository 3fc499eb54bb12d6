import type { TestFileKind } from '../../read/test-source.js'

export const pythonTests: TestFileKind = {
  extension: /\.py$/,
  pathspecs: ['*test*.py'],
  isNamed: path => /(?:(?:^|\/)(?:test_[^/]*|tests?)|_test)\.py$/.test(path),
  declares: String.raw`^((async )?def test|class (Test|[[:alnum:]_]+\(.*Test))`,
  // A suite is a module and its classes, all joined by dots.
  pathsOf(suite) {
    const parts = /^[\w.-]+$/.test(suite) ? suite.split('.') : []
    return parts.map((_, dropped) => `${parts.slice(0, parts.length - dropped).join('/')}.py`)
  },
}
