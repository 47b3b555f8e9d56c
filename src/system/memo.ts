/** Answers by their question, so that none is asked twice. A question that failed is asked again. */
export class Memo<T> {
  readonly #answers = new Map<string, { readonly atMs: number; readonly answer: Promise<T> }>()

  constructor(readonly lifetimeMs = Infinity) {}

  get size(): number {
    return this.#answers.size
  }

  get(question: string, ask: () => Promise<T>): Promise<T> {
    const known = this.#answers.get(question)
    if (known && Date.now() - known.atMs < this.lifetimeMs) return known.answer
    const answer = ask()
    this.#answers.set(question, { atMs: Date.now(), answer })
    answer.catch(() => {
      if (this.#answers.get(question)?.answer === answer) this.forget(question)
    })
    return answer
  }

  forget(question: string): void {
    this.#answers.delete(question)
  }
}
