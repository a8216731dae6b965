# Include this in .gitlab-ci.yml. Set PREADMIT_REPOSITORY to the git URL of preadmit, or use an
# image that has it installed. PREADMIT_ARGS holds further flags of `preadmit check`.
# Charts are rendered only where the image has helm.
preadmit:
  stage: test
  image: debian:12
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0" # a shallow clone has no merge base
    PREADMIT_CACHE: $CI_PROJECT_DIR/.preadmit-cache
  cache:
    key: preadmit
    paths: [.preadmit-cache]
    when: always
  before_script:
    - |
      if ! command -v preadmit; then
        apt-get update -qq && apt-get install -y -qq git make curl
        git clone --depth 1 "${PREADMIT_REPOSITORY:?set it to the git URL of preadmit}" /tmp/preadmit
        make -C /tmp/preadmit deps
        make -C /tmp/preadmit -s -j"$(nproc)" install
      fi
  script:
    # A pipeline for merged results checks out the merge, whose old state is the target's tip.
    - >-
      preadmit check --base "${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
      --fetch --refresh --exclude /.preadmit-cache
      --color always --report gitlab=preadmit.json --report markdown=preadmit.md $PREADMIT_ARGS
  artifacts:
    when: always
    expose_as: preadmit
    paths: [preadmit.md]
    reports:
      codequality: preadmit.json
