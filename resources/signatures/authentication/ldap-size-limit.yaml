id: ldap-size-limit
name: An LDAP search returns more entries than the server allows
title: An LDAP search returns more entries than the server allows
area: authentication
severity: warning
role: cause
while: [line-repeats]
match:
  - in: [resource]
    logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: 'LDAP Result Code (?:4|11) "'
meaning: Servers limit the entries of one answer, Active Directory to 1000.
remedies:
  - risk: low
    text: Set pageSize in the queries of the sync, or narrow their base and filter.
examples:
  match:
    - LDAP Result Code 4 "Size Limit Exceeded"
