- id: ruleskit-validate
  name: ruleskit validate
  description: Lists every fault in ruleskit's files, and passes over other files.
  entry: ruleskit validate --only-ours
  language: python
  files: (?i)\.(ya?ml|jsonl?|txt)$
  require_serial: true
- id: ruleskit-verify
  name: ruleskit verify
  description: Runs the checks in ruleskit's files, and passes over other files.
  entry: ruleskit verify --only-ours
  language: python
  files: (?i)\.(ya?ml|jsonl?)$
  require_serial: true
