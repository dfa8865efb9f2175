id: git-refuses-credentials
name: A Git server refuses a clone
title: A Git server refuses the credentials of a clone
area: images
severity: warning
role: cause
match:
  - in: [paste]
    literal: Permission denied (publickey
    pattern: 'git@\S+ Permission denied \(publickey'
  - in: [paste]
    literal:
      - could not read Username for
      - 'fatal: Authentication failed for'
      - failed to fetch requested repository
meaning: The build or pipeline has no secret for that server, has one of the wrong type, or its key or token is not accepted.
remedies:
  - risk: read-only
    text: Try the same address with the same key or token, from outside the cluster.
  - risk: low
    text: Give the build a source secret that fits the address, with an SSH key for git@ and a token for https.
examples:
  match:
    - 'git@scm.example.com: Permission denied (publickey).'
    - "fatal: could not read Username for 'https://scm.example.com': No such device or address"
  noMatch:
    - 'core@master-0: Permission denied (publickey).'
