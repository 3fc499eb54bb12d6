import { withTools } from '../../src/pipeline/observe/with-tools.js'

/** What readers and the classifier are given under default settings. */
export const OPTIONS = withTools({ fields: {}, assert: [], require: [], blindPatterns: [] })
