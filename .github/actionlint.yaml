paths:
  '**/*.yml':
    ignore:
      # GitHub has this key, and actionlint 1.7.12 does not. The tests check it with GitHub's parser.
      - '^unexpected key "queue" for "concurrency" section'
