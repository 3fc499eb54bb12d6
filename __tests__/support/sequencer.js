import Sequencer from '@jest/test-sequencer'

const isSlow = ({ path }) => /(?:recordings|promises|baseline-cache|faults|execute|retry|fuzz)\.test\.js$/.test(path)

/** In a clean checkout Jest knows no timings and starts the longest file first, so a slow one could be left to run alone. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isSlow(b) - isSlow(a))
  }
}
