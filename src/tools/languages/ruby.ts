import { markersByLine } from '../../read/line-markers.js'
import type { MarkerSyntax, TestFileKind } from '../../read/test-source.js'

export const rubyTests: TestFileKind = {
  extension: /\.rb$/,
  pathspecs: ['*_spec.rb', '*test*.rb'],
  isNamed: path => /(?:_spec|_test|\/test_[^/]+)\.rb$/.test(path),
  declares: String.raw`^[[:space:]]*(def test_|(RSpec\.)?f?(describe|feature|it|test)[ (])`,
}

export const rubyMarkers: MarkerSyntax = {
  kind: rubyTests,
  words: ['focus', 'fit', 'fdescribe', 'fcontext', 'fexample', 'fspecify'],
  outline: markersByLine(
    /^(?:\s*(?:RSpec\.)?(?=f)|[^#]*,\s*(?=:?focus))(?<marker>f(?:it|describe|context|example|specify|ocus)(?=[ (]+["'A-Z{d])|:focus\b|focus: true)/,
  ),
}
