// The log, for a person at a terminal.
import { type Colour, hanging, paint, PLAIN, type Screen } from './screen.js'

const VOICES: Readonly<Record<string, Colour>> = {
  longhaul: 'yellow',
  claude: 'green',
  subagent: 'green',
  tool: 'cyan',
  output: 'dim',
  verify: 'blue',
  review: 'blue',
}

/** The time and the voice, or the indent of an entry's later lines. */
const LOG_MARGIN = 18

/** Whole lines of output.log. */
export function describeLog(text: string, screen: Screen): string {
  if (screen === PLAIN) return text
  return text.replace(
    /^(?:([\d:]{8}) (\w+ *?)(?<=^.{18})| {18})(.*)$/gm,
    (_line, time?: string, voice = '', rest = '') => {
      const lead =
        time === undefined
          ? ' '.repeat(LOG_MARGIN)
          : `${paint(screen, 'dim', time)} ${paint(screen, VOICES[String(voice).trim()], String(voice))}`
      return lead + hanging(screen, LOG_MARGIN, String(rest))
    },
  )
}
