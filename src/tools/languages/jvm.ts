import type { TestFileKind } from '../../read/test-source.js'

const EXTENSIONS = ['java', 'kt', 'groovy', 'scala']

export const jvmTests: TestFileKind = {
  extension: /\.(?:java|kt|groovy|scala)$/,
  pathspecs: EXTENSIONS.map(extension => `*test*.${extension}`),
  isNamed: path => /\/(?!Abstract|Base)(?:Test\w*|\w*(?:Tests?|TestCase|IT|Spec))\.\w+$/.test(path),
  declares: String.raw`^[[:space:]]*@(Parameterized|Repeated)?Test([^[:alnum:]]|$)|extends (TestCase|Specification)`,
  pathsOf(suite) {
    const path = /^[\w.]+(?=\$|$)/.exec(suite)?.[0].replaceAll('.', '/')
    return path ? EXTENSIONS.map(extension => `${path}.${extension}`) : []
  },
}
