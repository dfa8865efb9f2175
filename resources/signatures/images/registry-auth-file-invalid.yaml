id: registry-auth-file-invalid
name: A file with registry credentials cannot be read
title: A file with registry credentials cannot be read
area: images
severity: warning
role: cause
tags: [image-pull-failure]
yieldsTo: [os-auth-file-unreadable]
match:
  - in: [pod, event]
    logs: [oc-mirror]
    literal: getting username and password
meaning: >-
  The request stops before it reaches any registry. The auth file is unreadable or no valid JSON, or an entry is not
  base64 of a user and password.
remedies:
  - risk: read-only
    text: Check that the file parses, without showing its credentials.
    command: jq '.auths | keys' {{authFile}}
examples:
  match:
    - 'getting username and password: reading JSON file "/run/user/1000/containers/auth.json": unmarshaling JSON: invalid character'
