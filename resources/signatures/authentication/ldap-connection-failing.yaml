id: ldap-connection-failing
name: No connection to the LDAP server can be made
title: No connection to the LDAP server can be made
quotesError: true
area: authentication
severity: warning
role: cause
while: [line-repeats]
yieldsTo: [any]
match:
  - in: [resource]
    logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: 'LDAP Result Code (?:200|8|13) "'
meaning: >-
  The server cannot be reached, its certificate is not trusted, or the two sides disagree on TLS. ldap:// on port 389
  uses StartTLS unless insecure is set, and ldaps:// uses port 636.
remedies:
  - risk: read-only
    text: Try the same bind and search with ldapsearch, with the account and the address that the failing program uses.
  - risk: low
    text: Correct the URL, open the port from the nodes, or give the failing program the server's CA.
examples:
  match:
    - 'LDAP Result Code 200 "Network Error": dial tcp 192.0.2.9:636: i/o timeout'
