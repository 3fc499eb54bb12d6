export const RESULTS_FORMAT = 'lm-evaluation-harness results'
export const SAMPLES_FORMAT = 'lm-evaluation-harness samples'
