import { nameGlob } from '../../src/settings/name-glob.js'

test.each([
  ['test_x[0-9]', ['test_x[0-9]'], ['test_x7']],
  ['test_x[*]', ['test_x[a/b]', 'test_x[]'], ['test_x*', 'test_xa']],
  ['adds (a|b)', ['adds (a|b)'], ['adds a']],
  ['*live*api*', ['live api', 'a/live/b/api\nc'], ['api live', '']],
  ['a*ab*b', ['aabb', 'aababb'], ['aab', 'abb']],
  ['test_?', ['test_1', 'test_😀'], ['test_', 'test_12']],
  ['tests/{live,e2e}/**', ['tests/live/a/b.js', 'tests/e2e'], ['tests/unit/a.js', 'tests/lively']],
  ['**/live/*', ['live/a', 'src/live/a'], ['alive/a']],
  ['Tests\\Live*', ['Tests\\LiveTest'], ['TestsLive']],
  ['2\\*3 \\[a\\]*', ['2*3 [a] b'], ['2 x 3 [a]']],
  ['{a,b}'.repeat(30), ['{a,b}'.repeat(30)], ['a'.repeat(30)]],
])('%s', (source, matching, others) => {
  expect([...matching, ...others].filter(nameGlob(source).matches)).toEqual(matching)
})

test('many stars against a long name come to an end', () => {
  expect(nameGlob('*live*api*test*live*api*test*openai*').matches('live api test '.repeat(30_000))).toBe(false)
})
