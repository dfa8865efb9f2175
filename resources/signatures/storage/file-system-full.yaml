id: file-system-full
name: A file system is full
title: The file system at {{mount}} is full
area: storage
severity: warning
role: cause
tags: [storage-failure]
per: [mount]
match:
  - in: [paste]
    literal: ' 0 100% '
    pattern: '\s0 100% (?P<mount>/\S*)'
    unless: '^(?:/dev/(?:loop|sr)\d|composefs)|/run/(?:media|ephemeral)'
meaning: df shows no space left there, so every write to it fails.
remedies:
  - risk: read-only
    text: Find what takes the space with du, before anything is deleted.
  - risk: low
    text: If it is a claim's volume and its storage class allows expansion, raise the claim's request.
examples:
  match:
    - /dev/sdb        100G  100G     0 100% /registry
  noMatch:
    - composefs       6.2M  6.2M     0 100% /
