const escaped = text => text.replace(/[&<>"]/g, character => `&#${character.charCodeAt(0)};`)

export const passing = name => `<testcase classname="shop" name="${escaped(name)}"/>`
export const failing = (name, message = 'expected 1 to be 2') =>
  `<testcase classname="shop" name="${escaped(name)}"><failure message="${escaped(message)}"/></testcase>`
export const skipping = (name, message = '') =>
  `<testcase classname="shop" name="${escaped(name)}"><skipped message="${escaped(message)}"/></testcase>`
export const suite = (...testcases) =>
  `<testsuite name="shop" tests="${testcases.length}">${testcases.join('')}</testsuite>`
