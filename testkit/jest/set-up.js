// Runs before each test file.
import { cleanUp } from '../clean-up.js'
import { keepHostsInMemory } from './worker.js'

afterEach(cleanUp)
keepHostsInMemory(expect.getState().testPath)
