/** Each case as `outcome suite/name`, sorted, for comparing a whole reading at a glance. */
export const brief = ({ cases }) => cases.map(({ outcome, suite, name }) => `${outcome} ${suite}/${name}`).sort()

export const reasonsOf = ({ findings = [] }) => findings.map(({ reason }) => reason)
