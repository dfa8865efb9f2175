id: ldap-sync-group-foreign
name: A group sync finds a group that it did not make
title: A group sync finds a group that it did not make
area: authentication
severity: warning
role: cause
match:
  - in: [pod, resource]
    literal: did not match sync host
meaning: >-
  A Group of that name was made by hand or from another LDAP address, and the sync does not overwrite it. The server's
  name or port has often changed.
remedies:
  - risk: high
    takesDown: nothing
    text: >-
      Set the group's openshift.io/ldap labels and annotations to the new server, or map the LDAP group to another
      name. Its LDAP members get the rights of that Group.
    preconditions:
      - text: both are meant to be the same group
examples:
  match:
    - 'group "ops": openshift.io/ldap.host label did not match sync host: wanted ldap2.example.com, got ldap.example.com'
