/** The runs that an eval makes without the skill under test. They are meant to fail. `without_cache` may be a real case. */
export const namesControlArm = (text: string): boolean =>
  /(?<![a-z\d])(?:without|no)[_-](?:skill|plugin)s?\b/i.test(text)

export const namesOtherArm = (text: string): boolean => /(?<![a-z\d])with[_-](?:skill|plugin)s?\b/i.test(text)

export const CONTROL_ARM_HINT = 'The runs of a control arm, such as `without_skill`, were not counted.'
