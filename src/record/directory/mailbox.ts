// How `longhaul say` and `longhaul stop` reach a task's monitor: as files in state/, which an
// isolated agent cannot see.
import { randomBytes } from 'node:crypto'
import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { errorCode } from '../../system/errors.js'
import { namesIn, readIfPresent, replaceFile } from '../../system/files.js'
import { readJson } from '../../system/json.js'
import type { TaskDirectory } from './task-directory.js'

const Letter = v.object({ from: v.string(), words: v.string() })

export type Letter = v.InferOutput<typeof Letter>

const MESSAGE = /^\d+-[\da-f]+$/
const STOP = 'stop'

export class Mailbox {
  readonly #folder: string

  constructor(directory: TaskDirectory) {
    this.#folder = directory.private('mailbox')
  }

  /** Returns the message's key. */
  send(letter: Letter): string {
    const key = `${Date.now()}-${randomBytes(4).toString('hex')}`
    this.#put(key, letter)
    return key
  }

  /** The keys of the messages that wait, oldest first. */
  keys(): string[] {
    return namesIn(this.#folder).filter((name) => MESSAGE.test(name))
  }

  /** Removes a message. Of a monitor and a sender who withdraws it, only one gets it. */
  take(key: string): Letter | undefined {
    const claimed = `${key}.${process.pid}`
    try {
      renameSync(join(this.#folder, key), join(this.#folder, claimed))
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined
      throw error
    }
    const letter = this.#read(claimed)
    rmSync(join(this.#folder, claimed))
    return letter
  }

  askToStop(from: string): void {
    this.#put(STOP, { from, words: '' })
  }

  /** Who has asked the task to stop. */
  stopper(): string | undefined {
    return this.#read(STOP)?.from
  }

  clearStop(): void {
    rmSync(join(this.#folder, STOP), { force: true })
  }

  #put(name: string, letter: Letter): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    replaceFile(join(this.#folder, name), JSON.stringify(letter))
  }

  #read(name: string): Letter | undefined {
    return readJson(Letter, readIfPresent(join(this.#folder, name)))
  }
}
