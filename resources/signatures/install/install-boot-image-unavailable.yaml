id: install-boot-image-unavailable
name: The installer or a machine cannot fetch its boot image
title: The installer or a machine cannot fetch its boot image
area: install
severity: critical
role: cause
clearedBy: Switching root
match:
  - logs: [openshift-install]
    literal:
      - failed to get or create RHCOS image
      - Couldn't fetch, verify, and unpack image specified by
      - Couldn't establish connectivity with the server specified by
      - Couldn't query the server for the rootfs
      - failed to import ova
  - logs: [openshift-install]
    literal:
      - failed to use cached
      - Checksum mismatch for
    near: '(?i)rhcos|coreos|\.(?:iso|ova|qcow2)|openshift-install|cached \w+ image'
meaning: The image's address cannot be reached from there, or the download or the cached copy is damaged.
remedies:
  - risk: low
    text: Make the address reachable, or serve the image locally and name it in install-config.yaml.
examples:
  match:
    - 'failed to use cached vsphere image: bad status: 403 Forbidden'
    - "coreos-livepxe-rootfs[812]: Couldn't fetch, verify, and unpack image specified by:"
    - "coreos-livepxe-rootfs[812]: Couldn't establish connectivity with the server specified by:"
