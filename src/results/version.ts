export const FORMAT = 'measured-gate-result'

/** Raised only when an older release would misread the file. A new optional field needs no new version. */
export const VERSION = 1
