export const WRONG_SETTING_EXIT_CODE = 64

/** Stops the gate before anything runs. The message names the setting, what arrived and what would work. */
export class SettingError extends Error {}

/** Thrown by the parser of one value, which does not know the setting's name. */
export class WrongValue extends Error {
  constructor(
    readonly arrived: string,
    readonly wanted: string,
  ) {
    super(wanted)
  }
}
