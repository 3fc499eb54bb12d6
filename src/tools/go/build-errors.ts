import type { BlindCase } from '../../model/case.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { notBuilt, placeIn } from '../../read/reading.js'
import { lines, type Output } from '../../text/output.js'

export const BUILD_FAILED = /^FAIL\t(\S+) \[(?:build|setup) failed\]/
/** Older versions of Go exit 2 when a package did not build. */
export const EXIT_CODES = { failure: [2] }
const HEADING = /^# \[?([^\s\]]+?)(?:_test)?(?:\]| \[\S+\])?$/
const PLACE = /^(?:vet: )?(\S+\.go):(\d+):/

/** The compiler's words, under the `# package` headings that the go tool gives them. */
export class BuildErrors {
  private readonly byPackage = new Map<string, ErrorLines>()
  private current?: ErrorLines

  static in(output: Output): BuildErrors {
    const errors = new BuildErrors()
    for (const { text } of lines(output, ['stderr', 'stdout'])) errors.add(text)
    return errors
  }

  add(text: string): void {
    const name = HEADING.exec(text)?.[1]
    if (name) this.byPackage.set(name, (this.current = new ErrorLines()))
    else if (/^(?:ok |FAIL|WARN |\? |=== |--- |\{|$)/.test(text)) this.current = undefined
    else this.current?.add(text)
  }

  /** Only where the words name a place, since a linker's warnings come under a heading too. */
  get cases(): BlindCase[] {
    return [...this.byPackage.keys()].map(suite => this.caseFor(suite)).filter(({ file }) => file)
  }

  /** A package with no errors of its own failed for one that it imports. */
  caseFor(suite: string): BlindCase {
    const [first] = this.byPackage.values()
    const { message = '', trace } = (this.byPackage.get(suite) ?? first)?.error ?? {}
    return notBuilt(suite, { message: message || `${suite} [build failed]`, trace, ...placeIn(message, PLACE) })
  }
}
