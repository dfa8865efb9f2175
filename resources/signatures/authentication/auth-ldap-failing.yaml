id: auth-ldap-failing
name: A login fails at the LDAP server
title: A login fails at the LDAP server
quotesError: true
area: authentication
severity: warning
role: cause
kind: broad
while: [line-repeats]
match:
  - logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: 'Error authenticating .*?(?P<error>LDAP Result Code \d+ "[^"]*")'
meaning: >-
  The OAuth server binds with its own account, searches for the user, and then binds as that user. One of these steps
  failed.
remedies:
  - risk: read-only
    text: Try the same bind with ldapsearch from a master.
examples:
  match:
    - 'Error authenticating "jdoe" with provider "corp": LDAP Result Code 53 "Unwilling To Perform"'
