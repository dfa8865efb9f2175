id: ldap-sync-member-unresolved
name: A group sync stops at a member that it cannot look up
title: A group sync stops at a member that it cannot look up
area: authentication
severity: warning
role: cause
match:
  - in: [pod, resource]
    literal:
      - would search outside of the base dn
      - refers to a non-existent entry
  - in: [pod, resource]
    literal: membership lookup for user
    pattern: membership lookup for user .* failed because
meaning: >-
  A group lists a member that was deleted, lies outside the base of the users query, or is itself a group. Logins are
  not affected.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Widen the base of usersQuery, or set tolerateMemberNotFoundErrors and tolerateMemberOutOfScopeErrors. Members
      that are skipped drop out of the group.
examples:
  match:
    - membership lookup for user "cn=a,ou=old,dc=example" in group "cn=ops,dc=example" failed because of "search for entry with dn="cn=a,ou=old,dc=example" would search outside of the base dn specified"
