/** How a program takes secrets, other than by a flag whose name says so, such as `--password`. */
export interface Program {
  /** Apart by spaces, like the lists of flags. */
  names: string;
  /** The rest holds only if its arguments match. */
  when?: RegExp;
  /** Their value is a secret. */
  flags?: string;
  /** Their value is a secret only if it is attached, as in `-pSECRET`. */
  attached?: string;
  /** Their value is `user:password`, `user%password` or `key=secret`. */
  pairs?: string;
  /** Which of its other arguments is a secret, counted from 0, or from the end if negative. */
  operand?: number;
  /** The argument after one of these is a secret. */
  after?: RegExp;
  /** What is piped into it is a secret, or `user:password`. */
  input?: 'secret' | 'pair';
}

const PASSWORD_SETTING = /[._-](?:password|psk|secret|token|pass)(?:_in)?$|secret_access_key$|^password$/i;

export const PROGRAMS: Program[] = [
  // Clusters and registries
  {
    names:
      'oc kubectl odo podman docker buildah skopeo helm oras crane cosign regctl opm az cf ibmcloud argocd rosa tkn nerdctl',
    when: /\blogin\b/,
    flags: '-p',
  },
  { names: 'oc kubectl', when: /\b(?:create secret|set data secret)/, pairs: '--from-literal' },
  { names: 'podman docker buildah skopeo crictl ctr', pairs: '--creds --src-creds --dest-creds --screds --dcreds' },
  { names: 'etcdctl ctr', pairs: '--user -u' },
  { names: 'roxctl', flags: '-p' },
  { names: 'kubeadm', flags: '--certificate-key' },
  { names: 'vault', when: /^ ?(?:login|operator unseal) [^=]*$/, operand: -1 },
  { names: 'aws git npm nmcli gcloud', after: PASSWORD_SETTING },
  { names: 'mc', when: /alias set( \S+){4}|host add( \S+){4}/, operand: 5 },
  { names: 'govc', pairs: '-u' },

  // The web
  { names: 'curl', pairs: '-u -U --user --proxy-user -E --cert', flags: '--oauth2-bearer' },
  { names: 'http https', when: /^ -/, pairs: '-a --auth' },
  { names: 'ab', pairs: '-A -P' },
  { names: 'lftp', pairs: '-u' },
  { names: 'htpasswd', when: /(?:^| )-(?=[a-zA-Z]*b)/, operand: -1 },
  { names: 'htpasswd', when: / -[a-zA-Z]*i/, input: 'secret' },

  // Hardware and storage
  { names: 'ipmitool', flags: '-P -k -y' },
  { names: 'ipmitool', when: /user set password \d+ \S/, operand: -1 },
  { names: 'racadm idracadm ilorest ipmipower ipmi-power ipmiconsole redfishtool sum esxcli fence_\\w+', flags: '-p' },
  { names: 'racadm', after: /\.Password$/i },
  { names: 'iscsiadm', when: /password/, flags: '-v --value' },
  { names: 'rbd ceph ceph-authtool', flags: '--key --add-key' },
  { names: 'smbclient rpcclient smbcacls net samba-tool', pairs: '-U --user' },
  { names: 'net', when: /^ use /, after: /^\/user:/i },
  { names: 'cryptsetup clevis', input: 'secret' },
  { names: 'snmpwalk snmpget snmpset snmpbulkwalk snmpgetnext snmptrap', flags: '-c -A -X' },

  // Accounts and directories
  {
    names:
      'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd ldapcompare dsconf ipa-client-install kadmin',
    flags: '-w',
  },
  { names: 'ldappasswd slappasswd', flags: '-s' },
  { names: 'ipa-server-install', flags: '-p -a' },
  { names: 'sshpass useradd usermod hammer subscription-manager', flags: '-p' },
  { names: 'rhc', flags: '-p -a' },
  { names: 'plink pscp putty', flags: '-pw' },
  { names: 'chpasswd', input: 'pair' },
  { names: 'passwd smbpasswd kinit realm adcli mkpasswd', input: 'secret' },
  { names: 'sudo', when: /^ -\w*S/, input: 'secret' },
  { names: 'podman docker buildah skopeo helm oras gh', when: /--password-stdin|--with-token/, input: 'secret' },
  { names: 'wpa_passphrase', operand: 1 },

  // Databases and brokers
  { names: 'mysql mysqldump mysqladmin mariadb mariadb-dump 7z 7za', attached: '-p' },
  { names: 'mysqladmin', after: /^password$/ },
  { names: 'mongo mongosh mongodump mongorestore mongoexport cqlsh', flags: '-p' },
  { names: 'redis-cli valkey-cli', flags: '-a', after: /^auth$/i },
  { names: 'sqlcmd bcp isql mosquitto_pub mosquitto_sub zip unzip', flags: '-P' },
  { names: 'rabbitmqctl', when: /(?:add_user|change_password|authenticate_user) \S+ \S/, operand: -1 },

  // Keys
  { names: 'openssl', when: /^ ?enc\b|^ ?aes/, flags: '-k -K' },
  { names: 'openssl', when: /^ ?passwd (?:-\S+ )*(?:-salt \S+ )?[^-\s]\S*$/, operand: -1 },
  { names: 'ssh-keygen', flags: '-N -P' },
  { names: 'pk12util', flags: '-W -K' },
];
