import { execFileSync } from 'node:child_process'
import { workspace } from '../support/gate.js'
import { contextOf, failed, resultOf } from './results.js'

const FILES = [
  'index.js',
  'src/cart.js',
  'src/cart.test.js',
  'src/app/(shop)/[id] page.test.tsx',
  'test/support.js',
  'packages/web/test/support.js',
  'node_modules/expect/index.js',
  'packages/api/test/index.test.js',
  'packages/api/test/only-here.test.js',
  'packages/web/test/index.test.js',
  'shop/prices.py',
  'tests/conftest.py',
  'tests/test_shop.py',
  'go.mod',
  'shop_test.go',
  'pdf/shop_test.go',
  'tools/go.mod',
  'tools/lint/rules_test.go',
  'crates/cart-core/src/lib.rs',
  'crates/tax/src/lib.rs',
  'src/test/java/com/acme/CartTest.java',
  'billing/src/main/java/com/acme/billing/Assert.java',
  'billing/src/test/java/com/acme/billing/InvoiceTest.java',
  'legacy/src/test/java/com/acme/legacy/InvoiceTest.java',
  'mobile/src/test/kotlin/TaxTest.kt',
  'Shop.Tests/CartTests.cs',
  'spec/shop_spec.rb',
  'test/shop_test.rb',
  'tests/Unit/CartTest.php',
  'test/cli.bats',
  't/basic.t',
  'test/cart_test.dart',
]
const files = Object.fromEntries(FILES.map(path => [path, '']))
const root = workspace(files)
execFileSync('git', ['init', '-q'], { cwd: root })
execFileSync('git', ['add', '.'], { cwd: root })

async function placeOf({ directory = '', verdict = 'fail', ...facts }, host = { root }) {
  const context = await contextOf(resultOf(verdict, { directory, cases: [failed('adds up', 'boom', facts)] }), host)
  const place = context.locate(context.survey.failed[0])
  return place && [place.file, place.line].filter(Boolean).join(':')
}

const CI = '/home/runner/work/app/app'

test.each([
  ['a stated file and line', { file: './src/cart.test.js', line: 3 }, 'src/cart.test.js:3'],
  ['a suite named after its file', { suite: 'src/cart.test.js' }, 'src/cart.test.js'],
  [
    'the line in the trace, not where the test begins',
    {
      file: 'src/cart.test.js',
      line: 3,
      trace: `    at total (${root}/src/cart.js:9:1)\n    at Object.<anonymous> (${root}/src/cart.test.js:5:7)`,
    },
    'src/cart.test.js:5',
  ],
  [
    'a test file before the code that threw, and never a dependency',
    {
      trace: '    at x (node_modules/expect/index.js:1:1)\n    at total (src/cart.js:9:1)\n    at src/cart.test.js:6:1',
    },
    'src/cart.test.js:6',
  ],
  ['the code that threw, where no test is in the trace', { trace: '    at total (src/cart.js:9:1)' }, 'src/cart.js:9'],
  [
    'the project that a monorepo tool names, before the root',
    { suite: '@acme/web: test/support.js', project: { name: '@acme/web', suite: 'test/support.js' } },
    'packages/web/test/support.js',
  ],
  ['a suite that only looks like a project', { suite: 'Cart: totals', file: 'test/support.js' }, 'test/support.js'],
  [
    'the assertion, where the start of the test is a frame too',
    { file: 'src/cart.test.js', line: 7, trace: ' at src/cart.test.js:9:8\n at src/cart.test.js:7:9' },
    'src/cart.test.js:9',
  ],
  ['Vitest', { trace: ' ❯ check src/cart.test.js:8:20' }, 'src/cart.test.js:8'],
  [
    'a file URL',
    { trace: `    at async file://${CI}/src/app/(shop)/%5Bid%5D%20page.test.tsx?t=1:4:2` },
    'src/app/(shop)/[id] page.test.tsx:4',
  ],
  [
    'spaces and brackets',
    { trace: `    at Object.<anonymous> (${CI}/src/app/(shop)/[id] page.test.tsx:4:2)` },
    'src/app/(shop)/[id] page.test.tsx:4',
  ],
  ['Windows', { trace: '    at Object.<anonymous> (D:\\a\\app\\app\\src\\cart.test.js:7:3)\r' }, 'src/cart.test.js:7'],
  ["another machine's folder", { trace: '    at /builds/My Shop/src/cart.test.js:7:3' }, 'src/cart.test.js:7'],
  [
    'a working directory',
    { directory: 'packages/web', file: 'test/index.test.js', line: 2 },
    'packages/web/test/index.test.js:2',
  ],
  [
    'a path that only one package has',
    { file: 'test/only-here.test.js', line: 2 },
    'packages/api/test/only-here.test.js:2',
  ],
  [
    'a path that two packages have, and a trace that tells which',
    { file: 'test/index.test.js', trace: `    at ${CI}/packages/web/test/index.test.js:4:1` },
    'packages/web/test/index.test.js:4',
  ],
  [
    'a package alone in a container',
    { file: '/app/test/only-here.test.js', line: 2 },
    'packages/api/test/only-here.test.js:2',
  ],
  [
    'pytest',
    {
      suite: 'tests.test_shop',
      trace: 'tests/conftest.py:4: in wrapper\ntests/test_shop.py:12: in test_total\nshop/prices.py:3: KeyError',
    },
    'tests/test_shop.py:12',
  ],
  [
    'unittest',
    {
      suite: 'test_shop.ShopTest',
      trace: `  File "/usr/lib/python3.12/unittest/case.py", line 58, in run\n  File "${CI}/tests/test_shop.py", line 9, in test_total`,
    },
    'tests/test_shop.py:9',
  ],
  ['Go, in a package', { suite: 'example.com/app/pdf', trace: '    shop_test.go:21: got 100' }, 'pdf/shop_test.go:21'],
  [
    'Go, at the top of a module',
    { suite: 'example.com/app', trace: '    shop_test.go:21: got 100' },
    'shop_test.go:21',
  ],
  [
    'Go, in a nested module',
    { suite: 'example.com/devtools/lint', file: 'rules_test.go', line: 4 },
    'tools/lint/rules_test.go:4',
  ],
  [
    'Go, where the runner tells the error from a log line',
    {
      suite: 'example.com/app/pdf',
      file: 'shop_test.go',
      line: 21,
      trace: 'shop_test.go:19: starting\nshop_test.go:21: got 100',
    },
    'pdf/shop_test.go:21',
  ],
  [
    'a Go panic',
    {
      suite: 'example.com/app/pdf',
      trace: `\t/usr/local/go/src/testing/testing.go:1734 +0x21c\n\t${CI}/pdf/shop_test.go:30 +0x1d`,
    },
    'pdf/shop_test.go:30',
  ],
  ['Rust', { trace: "thread 'tests::adds' (29) panicked at crates/tax/src/lib.rs:19:9:" }, 'crates/tax/src/lib.rs:19'],
  [
    'Rust, from inside a crate',
    { suite: 'cart_core', trace: "thread 'a' panicked at src/lib.rs:19:9:" },
    'crates/cart-core/src/lib.rs:19',
  ],
  [
    'Java',
    {
      suite: 'com.acme.CartTest',
      trace: '\tat org.junit.Assert.fail(Assert.java:89)\n\tat app//com.acme.CartTest$Totals.addsUp(CartTest.java:14)',
    },
    'src/test/java/com/acme/CartTest.java:14',
  ],
  [
    'Java, in one of several modules',
    {
      suite: 'Invoices',
      trace: '\tat org.junit.Assert.fail(Assert.java:89)\n\tat com.acme.legacy.InvoiceTest.sums(InvoiceTest.java:22)',
    },
    'legacy/src/test/java/com/acme/legacy/InvoiceTest.java:22',
  ],
  [
    "Gradle's console",
    { suite: 'com.acme.billing.InvoiceTest', trace: 'org.opentest4j.AssertionFailedError at InvoiceTest.java:8' },
    'billing/src/test/java/com/acme/billing/InvoiceTest.java:8',
  ],
  [
    'Kotlin, whose folders leave out the package',
    { suite: 'com.acme.TaxTest', trace: '\tat com.acme.TaxTest.adds up the tax(TaxTest.kt:11)' },
    'mobile/src/test/kotlin/TaxTest.kt:11',
  ],
  [
    'C#',
    {
      suite: 'Shop.Tests.CartTests',
      trace: '   at Shop.Tests.CartTests.Adds(Int32 n) in C:\\Users\\A B\\shop\\Shop.Tests\\CartTests.cs:line 18',
    },
    'Shop.Tests/CartTests.cs:18',
  ],
  [
    'C#, in German',
    { trace: '   bei Shop.Tests.CartTests.Adds() in /_/Shop.Tests/CartTests.cs:Zeile 18.' },
    'Shop.Tests/CartTests.cs:18',
  ],
  [
    'RSpec',
    {
      file: './spec/shop_spec.rb',
      trace: "/var/lib/gems/3.1.0/gems/rspec/lib/a.rb:3:in `x'\n./spec/shop_spec.rb:9:in `block (2 levels)'",
    },
    'spec/shop_spec.rb:9',
  ],
  ['Minitest', { trace: 'ShopTest#test_total [test/shop_test.rb:7]:' }, 'test/shop_test.rb:7'],
  [
    'PHPUnit',
    {
      file: '/var/www/tests/Unit/CartTest.php',
      line: 10,
      trace: 'Failed asserting that 1 is 2.\n\n/var/www/tests/Unit/CartTest.php:13',
    },
    'tests/Unit/CartTest.php:13',
  ],
  ['a PHP exception', { trace: `#0 ${CI}/tests/Unit/CartTest.php(13): Cart->total()` }, 'tests/Unit/CartTest.php:13'],
  ['Bats', { trace: '(in test file test/cli.bats, line 5)' }, 'test/cli.bats:5'],
  ['Perl', { trace: '#   at t/basic.t line 6.' }, 't/basic.t:6'],
  ['Dart', { trace: 'test/cart_test.dart 12:5  main.<fn>' }, 'test/cart_test.dart:12'],
])('%s', async (_, facts, place) => expect(await placeOf(facts)).toBe(place))

test.each([
  ['a path that two packages have', { file: 'test/index.test.js', line: 2 }],
  ['a file that is not there', { file: 'src/gone.test.js', line: 2 }],
  ['a foreign file that shares only its name', { trace: '    at run (/opt/tool/index.js:3:1)' }],
  ["a library's class that shares its name", { trace: '\tat org.junit.Assert.fail(Assert.java:89)' }],
  ['a place that the test compared', { trace: 'Expected: "src/cart.js:3"\n- src/cart.js:4' }],
  ['a path that leaves the repository', { file: `../${workspace({ 'a.js': '' }).split(/[\\/]/).at(-1)}/a.js` }],
  ['a folder', { file: 'src' }],
  ['no path at all', { file: `a\0${'b'.repeat(5000)}` }],
])('%s gets no place', async (_, facts) => expect(await placeOf(facts)).toBeUndefined())

test('a run that passes asks only the disk', async () => {
  expect(await placeOf({ verdict: 'pass', file: 'src/cart.test.js' })).toBe('src/cart.test.js')
  expect(await placeOf({ verdict: 'pass', file: 'test/only-here.test.js' })).toBeUndefined()
})

test('a workspace without git is searched', async () => {
  const archive = workspace(files)
  const host = { root: archive, env: { GITHUB_WORKSPACE: archive } }
  expect(await placeOf({ file: 'test/only-here.test.js' }, host)).toBe('packages/api/test/only-here.test.js')
})

test('a path that holds a secret is not given', async () => {
  expect(await placeOf({ file: 'src/cart.test.js' }, { root, masked: ['cart'] })).toBeUndefined()
})

test('a link holds nothing that would end it', async () => {
  const context = await contextOf(resultOf('pass', {}))
  expect(context.linkTo({ file: 'app/(shop)/é #1.js', line: 4 })).toBe(
    'https://github.com/acme/app/blob/c0ffee/app/%28shop%29/%C3%A9%20%231.js#L4',
  )
})
