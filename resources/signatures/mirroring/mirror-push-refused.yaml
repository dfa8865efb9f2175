id: mirror-push-refused
name: The target registry refuses a push
title: The target registry refuses a push
area: mirroring
severity: warning
role: cause
tags: [push-failure]
yieldsTo: [layering-push-failed]
match:
  - logs: [oc-mirror]
    literal:
      - error checking push permissions
      - initiating layer upload
      - uploading manifest
      - trying to reuse blob
      - checking whether a blob
      - 'checking registry '
      - unable to push
      - unable to upload
    pattern: '(?:checking push permissions|initiating layer upload|uploading manifest|trying to reuse blob|checking whether a blob|checking registry \S+ access|unable to (?:push|upload)).*(?i:unauthorized|authentication required|denied|403 Forbidden)'
meaning: >-
  The auth file has no entry for exactly this host and port, the account may not write there, or the registry does not
  create organisations or projects on a push.
remedies:
  - risk: low
    text: >-
      Log in to the target with an account that may write, into the auth file that the tool reads, and create the
      organisation or project first.
collect:
  - text: The whole output of the tool or build that pushes, and its configuration
examples:
  match:
    - 'error checking push permissions for mirror.example.com:8443: UNAUTHORIZED: access to the requested resource is not authorized'
