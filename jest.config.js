// The workers start thousands of programs, and each start copies the page tables of all that malloc
// holds. With these settings, glibc gives large blocks back at once and keeps the rest in huge pages.
process.env.GLIBC_TUNABLES ??=
  'glibc.malloc.mmap_threshold=131072:glibc.malloc.arena_max=1:glibc.malloc.hugetlb=1'

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.demo', '<rootDir>/.tools', '<rootDir>/dist'],
  testRunner: '<rootDir>/testkit/jest/runner.js',
  setupFilesAfterEnv: ['<rootDir>/testkit/jest/set-up.js'],
  transform: {},
  // Most tests wait on other processes, so more workers than cores still pays.
  maxWorkers: 5,
  testSequencer: '<rootDir>/testkit/jest/sequencer.js',
  testTimeout: 180_000,
}
