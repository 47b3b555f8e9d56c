# For `patterns-file`: more text by which the analyzer knows where the agent stands.
patterns:
  - pattern: the migration (still )?does not apply
    state: error
    weight: 0.5
  - pattern: waiting for (your )?approval
    state: prompt_ready
    weight: 0.4
