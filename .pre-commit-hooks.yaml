- id: preadmit
  name: preadmit
  description: Predicts what the cluster does with the staged change. Needs preadmit on PATH.
  entry: ci/hooks/pre-commit
  language: script
  # File names would come in batches and leave out deletions, so it asks git itself.
  pass_filenames: false
  always_run: true
  # Or the warnings of a run that passes would be hidden.
  verbose: true
