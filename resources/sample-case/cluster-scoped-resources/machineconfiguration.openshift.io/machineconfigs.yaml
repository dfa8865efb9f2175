apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    annotations:
      machineconfiguration.openshift.io/generated-by-controller-version: 7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      machineconfiguration.openshift.io/role: master
    name: 00-master
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCmxvZ2RpciAvdmFyL2xvZy9jaHJvbnkK
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogMjUwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJhdXRoIjoiYzJGdGNHeGxPbTV2ZEMxaExYSmxZV3d0Y0dGemMzZHZjbVE9In19fQo=
          mode: 420
          overwrite: true
          path: /var/lib/kubelet/config.json
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Kubelet
            After=crio.service

            [Service]
            ExecStart=/usr/bin/kubelet --config=/etc/kubernetes/kubelet.conf
            Restart=always

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: kubelet.service
    osImageURL: registry.example.com/ocp/rhcos@sha256:4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    annotations:
      machineconfiguration.openshift.io/generated-by-controller-version: 7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      machineconfiguration.openshift.io/role: worker
    name: 00-worker
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCmxvZ2RpciAvdmFyL2xvZy9jaHJvbnkK
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogMjUwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJhdXRoIjoiYzJGdGNHeGxPbTV2ZEMxaExYSmxZV3d0Y0dGemMzZHZjbVE9In19fQo=
          mode: 420
          overwrite: true
          path: /var/lib/kubelet/config.json
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Kubelet
            After=crio.service

            [Service]
            ExecStart=/usr/bin/kubelet --config=/etc/kubernetes/kubelet.conf
            Restart=always

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: kubelet.service
    osImageURL: registry.example.com/ocp/rhcos@sha256:4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    creationTimestamp: '2025-03-12T12:09:00Z'
    labels:
      machineconfiguration.openshift.io/role: worker
    name: 99-worker-database-tuning
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cDEuZXhhbXBsZS5jb20gaWJ1cnN0CnNlcnZlciBudHAyLmV4YW1wbGUuY29tIGlidXJzdApkcmlmdGZpbGUgL3Zhci9saWIvY2hyb255L2RyaWZ0Cm1ha2VzdGVwIDEuMCAzCnJ0Y3N5bmMKbG9nZGlyIC92YXIvbG9nL2Nocm9ueQo=
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogNTAwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Set the read-ahead of the data disk

            [Service]
            Type=oneshot
            ExecStart=/usr/sbin/blockdev --setra 4096 /dev/sdb

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: disk-tuning.service
    kernelArguments:
    - transparent_hugepage=never
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    annotations:
      machineconfiguration.openshift.io/generated-by-controller-version: 7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e
      machineconfiguration.openshift.io/release-image-version: 4.16.20
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCmxvZ2RpciAvdmFyL2xvZy9jaHJvbnkK
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogMjUwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJhdXRoIjoiYzJGdGNHeGxPbTV2ZEMxaExYSmxZV3d0Y0dGemMzZHZjbVE9In19fQo=
          mode: 420
          overwrite: true
          path: /var/lib/kubelet/config.json
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Kubelet
            After=crio.service

            [Service]
            ExecStart=/usr/bin/kubelet --config=/etc/kubernetes/kubelet.conf
            Restart=always

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: kubelet.service
    osImageURL: registry.example.com/ocp/rhcos@sha256:4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    annotations:
      machineconfiguration.openshift.io/generated-by-controller-version: 7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e
      machineconfiguration.openshift.io/release-image-version: 4.16.20
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCmxvZ2RpciAvdmFyL2xvZy9jaHJvbnkK
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogMjUwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJhdXRoIjoiYzJGdGNHeGxPbTV2ZEMxaExYSmxZV3d0Y0dGemMzZHZjbVE9In19fQo=
          mode: 420
          overwrite: true
          path: /var/lib/kubelet/config.json
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Kubelet
            After=crio.service

            [Service]
            ExecStart=/usr/bin/kubelet --config=/etc/kubernetes/kubelet.conf
            Restart=always

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: kubelet.service
    osImageURL: registry.example.com/ocp/rhcos@sha256:4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata:
    annotations:
      machineconfiguration.openshift.io/generated-by-controller-version: 7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e7d2f6c1e
      machineconfiguration.openshift.io/release-image-version: 4.16.20
    creationTimestamp: '2025-03-12T12:10:00Z'
    name: rendered-worker-b0e8f4317fed1a10616521ee32f98693
  spec:
    config:
      ignition:
        version: 3.4.0
      storage:
        files:
        - contents:
            source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cDEuZXhhbXBsZS5jb20gaWJ1cnN0CnNlcnZlciBudHAyLmV4YW1wbGUuY29tIGlidXJzdApkcmlmdGZpbGUgL3Zhci9saWIvY2hyb255L2RyaWZ0Cm1ha2VzdGVwIDEuMCAzCnJ0Y3N5bmMKbG9nZGlyIC92YXIvbG9nL2Nocm9ueQo=
          mode: 420
          overwrite: true
          path: /etc/chrony.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KY2dyb3VwRHJpdmVyOiBzeXN0ZW1kCmNsdXN0ZXJETlM6CiAgLSAxNzIuMzAuMC4xMApjbHVzdGVyRG9tYWluOiBjbHVzdGVyLmxvY2FsCmNvbnRhaW5lckxvZ01heFNpemU6IDUwTWkKbWF4UG9kczogNTAwCnJvdGF0ZUNlcnRpZmljYXRlczogdHJ1ZQpzZXJpYWxpemVJbWFnZVB1bGxzOiBmYWxzZQpzdGF0aWNQb2RQYXRoOiAvZXRjL2t1YmVybmV0ZXMvbWFuaWZlc3RzCnN5c3RlbUNncm91cHM6IC9zeXN0ZW0uc2xpY2UK
          mode: 420
          overwrite: true
          path: /etc/kubernetes/kubelet.conf
        - contents:
            source: data:text/plain;charset=utf-8;base64,eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJhdXRoIjoiYzJGdGNHeGxPbTV2ZEMxaExYSmxZV3d0Y0dGemMzZHZjbVE9In19fQo=
          mode: 420
          overwrite: true
          path: /var/lib/kubelet/config.json
      systemd:
        units:
        - contents: |
            [Unit]
            Description=Kubelet
            After=crio.service

            [Service]
            ExecStart=/usr/bin/kubelet --config=/etc/kubernetes/kubelet.conf
            Restart=always

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: kubelet.service
        - contents: |
            [Unit]
            Description=Set the read-ahead of the data disk

            [Service]
            Type=oneshot
            ExecStart=/usr/sbin/blockdev --setra 4096 /dev/sdb

            [Install]
            WantedBy=multi-user.target
          enabled: true
          name: disk-tuning.service
    kernelArguments:
    - transparent_hugepage=never
    osImageURL: registry.example.com/ocp/rhcos@sha256:4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab4c7e19ab
kind: List
metadata:
  resourceVersion: ''
