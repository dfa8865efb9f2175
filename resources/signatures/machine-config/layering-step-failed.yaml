id: layering-step-failed
name: A step of the build of a custom OS image fails
title: 'The build of a custom OS image fails at {{step}}'
area: machine-config
severity: warning
role: cause
kind: broad
tags: [pool-failure, layered-build-failure]
explainedBy:
  - causes: [layering-package-unavailable]
    when: began-no-later
match:
  - in: [pod]
    logs: [image-build]
    literal: building at STEP
    pattern: 'building at STEP "(?P<step>[^"]{1,80})'
    near: '(?i)machine-?os-?(?:build|config)|machine-config|build-(?:worker|master)|image-build|rpm-ostree|ostree container commit'
meaning: >-
  A command of the Containerfile ended with an error, which stands just above this line. For packages, the repository
  is often not enabled or needs the entitlement secret etc-pki-entitlement.
remedies:
  - risk: read-only
    text: Run the same Containerfile with podman on the release's OS image, where it is quicker to try.
  - risk: high
    takesDown: pool
    text: >-
      Correct the step, or give the build its repositories and entitlement. A successful build is rolled out, and
      reboots the pool.
examples:
  match:
    - 'Error: building at STEP "RUN rpm-ostree install tree && ostree container commit": while running runtime: exit status 1'
