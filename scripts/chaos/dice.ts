// The choices from which plans are made.
import fc from 'fast-check'

export const chance = (percent: number): fc.Arbitrary<boolean> =>
  fc.nat(99).map((roll) => roll < percent)

export const sometimes = <T>(percent: number, value: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
  fc.tuple(chance(percent), value).map(([isIn, chosen]) => (isIn ? [chosen] : []))

export const joined = <T>(...lists: fc.Arbitrary<T[]>[]): fc.Arbitrary<T[]> =>
  fc.tuple(...lists).map((all) => all.flat())
