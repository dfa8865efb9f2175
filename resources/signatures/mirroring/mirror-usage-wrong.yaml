id: mirror-usage-wrong
name: oc-mirror refuses its flags or its configuration
title: oc-mirror refuses its flags or its configuration
area: mirroring
severity: warning
role: cause
match:
  - logs: [oc-mirror]
    literal:
      - the use of the flag --v1 or --v2 is mandatory
      - detected a v2 ImageSetConfiguration
      - config GVK not recognized
      - --workspace is mandatory
      - use the --config flag it is mandatory
      - destination must have either file://
      - is already bound and cannot be used
meaning: >-
  Versions 1 and 2 take different flags and different apiVersions in the configuration, and v2 needs a free local port
  for its cache.
remedies:
  - risk: low
    text: >-
      For v2, pass --v2 and use apiVersion mirror.openshift.io/v2alpha1 without storageConfig. Give --workspace from
      mirror to mirror, --from from disk to mirror, and --port if another run holds the default one.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - '[Executor] mirror to mirror workflow detected. --workspace is mandatory to provide in the command arguments'
