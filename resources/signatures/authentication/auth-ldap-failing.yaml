id: auth-ldap-failing
name: Logins fail at the LDAP server
title: Logins fail at the LDAP server
area: authentication
severity: warning
role: cause
while: [line-repeats]
match:
  - logs: [oauth-openshift]
    literal: LDAP Result Code
meaning: >-
  Code 49 means wrong credentials, the bind account's if everyone is affected. Code 200 is the network or TLS, and 32
  a wrong base name.
remedies:
  - risk: read-only
    text: Try the same bind with ldapsearch from a master.
examples:
  match:
    - 'Error authenticating "jdoe" with provider "corp": LDAP Result Code 200 "Network Error"'
