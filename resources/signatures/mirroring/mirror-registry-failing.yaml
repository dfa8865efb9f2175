id: mirror-registry-failing
name: The target registry fails while it takes an image
title: The target registry fails while it takes an image
quotesError: true
area: mirroring
severity: warning
role: cause
tags: [push-failure]
yieldsTo: [layering-push-failed]
match:
  - logs: [oc-mirror]
    literal:
      - initiating layer upload
      - uploading manifest
      - uploading layer
      - writing blob
    pattern: '(?:initiating layer upload|uploading manifest|uploading layer).*(?P<error>(?:HTTP status|StatusCode): (?:5\d\d|413)[\w ]*)'
meaning: >-
  The registry's storage is full or read-only, it is overloaded, or a proxy before it limits the size or time of
  uploads.
remedies:
  - risk: low
    text: >-
      Check the registry's log and free space, and the limits of any proxy. Then run the same command again, with
      fewer parallel uploads if it is small.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'writing blob: initiating layer upload to /v2/ocp/release/blobs/uploads/ in mirror.example.com:8443: received unexpected HTTP status: 502 Bad Gateway'
