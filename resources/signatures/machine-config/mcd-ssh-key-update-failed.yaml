id: mcd-ssh-key-update-failed
name: The daemon cannot update the core user's keys or password
title: '{{nodes ?? A node}} cannot update the keys or password of the user core'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - failed to check if user core exists
      - root user owned .ssh path
      - user of the .ssh path
      - failed to reset permission for
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - failed to change password for
      - failed to reset password for
    pattern: 'password for core\b'
meaning: The account or its .ssh directory was changed by hand, or the password files are locked.
remedies:
  - risk: read-only
    text: Look at the account.
    command: oc debug node/{{node}} -- chroot /host sh -c 'id core; ls -ldZ /var/home/core/.ssh'
examples:
  match:
    - 'failed to reset password for core: usermod: cannot lock /etc/passwd; try again later.'
