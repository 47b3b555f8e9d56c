import { type Context, createContext, Script } from 'node:vm'
import { errorCode } from './errors.js'

const LIMIT_MS = 250
const test = new Script('regexp.test(text)')
let context: Context | undefined

/**
 * Whether a user's pattern matches, in any letter case, with ^ and $ at every line. Undefined when
 * it took too long: only a script's time limit can interrupt a regular expression.
 */
export function testInTime(pattern: string, text: string): boolean | undefined {
  context = Object.assign(context ?? createContext(), { regexp: new RegExp(pattern, 'im'), text })
  // Twice, so that a busy machine does not condemn a sound pattern.
  for (let tries = 2; tries > 0; tries--) {
    try {
      return test.runInContext(context, { timeout: LIMIT_MS }) === true
    } catch (error) {
      if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    }
  }
  return undefined
}
