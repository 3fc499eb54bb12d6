import { numberIn } from '../spelling.js'
import { COUNT } from './counts.js'

const LOADED = new RegExp(
  `^(?:Loaded|Found) (${COUNT}) (?:(?:test|eval|evaluation|golden) )?(?:case|scenario)s(?: (?:from|in) \\S+)?[.…:]*$`,
)
const CHOOSES = /^(?:Filter|Select|Sampl|Limit|Shard|Resum)|^(?:Running|Evaluating|Using)\b.*(?:\d|only|subset)/i

/** `Loaded 12 cases`, all of which are to run unless another line chooses among them. */
export class LoadedCases {
  private count?: number
  private isChoosy = false

  take(text: string): void {
    const count = numberIn(LOADED.exec(text)?.[1])
    this.isChoosy ||= count === undefined ? CHOOSES.test(text) : this.count !== undefined
    this.count ??= count
  }

  get toRun(): number | undefined {
    return this.isChoosy ? undefined : this.count
  }
}
