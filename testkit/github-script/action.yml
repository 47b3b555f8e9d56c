name: github-script stand-in
description: Runs a script with `require`, as actions/github-script does.
inputs:
  script:
    description: The script.
    required: true
runs:
  using: node24
  main: index.cjs
