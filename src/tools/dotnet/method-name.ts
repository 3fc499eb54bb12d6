import type { CaseFacts } from '../../model/case.js'

/** Adapters name a test `Namespace.Class.Method(arguments)`, by its method alone, or in free words. */
export function splitMethodName(fullName: string, className?: string): Pick<CaseFacts, 'name' | 'suite'> {
  const suite = className ?? /^([\w.+`]+)\.\w+(?:$|[(<])/.exec(fullName)?.[1] ?? ''
  return { name: suite && fullName.startsWith(`${suite}.`) ? fullName.slice(suite.length + 1) : fullName, suite }
}
