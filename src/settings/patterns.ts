import { WrongValue } from './setting-error.js'
import type { UserPattern } from './settings.js'

/** RE2 matches in linear time, so no pattern can hang the gate on a long line. */
export async function userPattern(source: string): Promise<UserPattern> {
  const { RE2JS } = await import('re2js')
  let compiled: ReturnType<typeof RE2JS.compile>
  try {
    compiled = RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.MULTILINE)
  } catch (error) {
    throw new WrongValue(
      source,
      `Use a regular expression with no lookaround or backreference (${(error as Error).message}).`,
    )
  }
  const groupNames = Object.keys(compiled.namedGroups())
  return {
    source,
    groupNames,
    test: text => compiled.test(text),
    match(text) {
      if (!compiled.test(text)) return undefined
      const matcher = compiled.matcher(text)
      matcher.find()
      return Object.fromEntries(groupNames.map(name => [name, matcher.group(name) ?? undefined]))
    },
  }
}
