import type { TestFileKind } from '../../read/test-source.js'

export const phpTests: TestFileKind = {
  extension: /\.php$/,
  pathspecs: ['*Test.php'],
  isNamed: path => !/(?:^|\/)(?:Abstract|Base)\w*\.php$/.test(path),
  declares: String.raw`function test|@test|#\[Test\]|^(it|test)\(`,
}
