/** The runs that an eval makes without the thing under test. They are meant to fail, and say nothing of it. */
export const isControlArm = (label: string): boolean => /^(?:without[_ -]\w+|no[_ -]skills?)$/i.test(label)

/** The same in a case's name, where `without` alone would be too common. */
export const namesControlArm = (name: string): boolean => /(?<![a-z\d])(?:without|no)[_-]skills?\b/i.test(name)

export const CONTROL_ARM_HINT = 'The runs of a control arm, such as `without_skill`, were not counted.'
