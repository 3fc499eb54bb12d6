import { msbuild } from '../../src/tools/dotnet/msbuild.js'
import { outputOf } from '../support/output.js'

const read = (...lines) => msbuild.read(outputOf(lines.join('\n'))).flatMap(({ cases }) => cases)

test('each project that does not build is one case', () => {
  const compile = String.raw`D:\a\Cart.cs(7,3): error CS0103: No such name [D:\a\Shop.csproj::TargetFramework=net8.0]`
  expect(read(compile, '/a/Web.csproj : error NU1101: Unable to find package Pdf.', compile)).toMatchObject([
    { reason: 'not-built', name: 'Shop.csproj', file: String.raw`D:\a\Cart.cs`, line: 7, trace: compile },
    { reason: 'not-built', name: 'Web.csproj', message: 'NU1101: Unable to find package Pdf.' },
  ])
})

test.each([
  '/sdk/Test.targets(46,5): error MSB4181: The "VSTestTask" task returned false but did not log an error. [/a/Shop.csproj]',
  'Sample.cs(1,1): error CS1002: ; expected',
  '/a/Cart.cs(7,3): warning CS0168: Unused [/a/Shop.csproj]',
])('%s is no build failure', line => {
  expect(read(line)).toEqual([])
})
