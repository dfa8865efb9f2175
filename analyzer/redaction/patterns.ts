import type { Stretch } from './mark.ts';
import { isNoValue, isProse, looksGenerated, looksSecret } from './word-shapes.ts';

// Every pattern starts at a boundary or is bounded, so that none backtracks badly on a line of megabytes.
// `x{8}x*` stands for `x{8,}`, on which the engine runs out of stack there.

/** A sign without which the pattern need not run, the pattern whose group is the secret, and what that must pass. */
type Shape = [sign: RegExp, pattern: RegExp, test?: (value: string) => boolean];

const isValue = (value: string): boolean => !isNoValue(value) && !isProse(value) && !value.startsWith('--');
const isMixed = (value: string): boolean => looksGenerated(value) && /[A-Z!#$%^*]/.test(value);

const IN_ADDRESSES: Shape[] = [
  [
    /:\/\//,
    /:\/\/[^\s:/"'<>]{0,256}:([^\s/"'<>]{1,512})(?=@)/dg,
    (value) => !/^(?:\$[{(A-Z]|\*+$|x+$|\{\{)/.test(value),
  ],
  // A password may hold a slash, but a port and an image's digest are no password.
  [/:\/\//, /:\/\/[\w.%+-]{1,128}:(?!\d{1,5}\/|<)([^\s"'<>@,]{1,128})(?=@(?!sha\d)[\w[])/dg, isValue],
  [/:\/\//, /https?:\/\/([\w-]{20,256})(?=@)/dg],
  [/@/, /proxy\\?["']?(?:=|: ?)\\?["']?[^\s:/@"'=]{1,128}:([^\s/"']{1,128})(?=@)/dgi, isValue],
  [/@/, /\w:([^\s:"'/]{1,128})@(?:tcp|unix)\(/dg, isValue],
  [/iscsi:/, /\biscsi:[^\s:@]{1,128}:([^\s@]{1,256})@/dg],
  [/@/, /\w:([^\s:"'/<>,=]{6,128})@(?!sha\d)[\w[]/dg, isMixed],
  [/@/, /(?:sqlplus(?: -\w+)* |rman target |(?:exp|imp)dp |jdbc:oracle:\w{3,4}:)\w{1,64}\/([^\s@]{1,128})@/dg, isValue],
  [/[?&]/, /[?&](?:sig|signature|x-amz-signature|x-goog-signature)=([^\s&"'\\]{8}[^\s&"'\\]*)/dgi],
  // Whoever knows the address of a webhook can use it.
  [
    /hook/i,
    /(?:hooks\.slack\.com\/\w{1,12}|\/IncomingWebhook|\/api\/webhooks\/\d{1,24}|\/webhooks(?=\/[\w-]{1,128}\/(?:generic|github|gitlab|bitbucket)))\/([\w-]{4}[\w/-]*)/dg,
  ],
  [/\/bot/, /\/bot\d{5,12}:([\w-]{20}[\w-]*)/dg],
];

const IN_HEADERS: Shape[] = [
  [
    /authorization/i,
    /authorization\\?["']?[:=] ?\[?\\?["']?(?:bearer|basic|token|negotiate|ntlm|apikey|api-token|splunk|geniekey|ssws) ([^\s"'\\\]]+)/dgi,
    isValue,
  ],
  [/cookie: /i, /\b(?:set-)?cookie: [\w.-]{1,80}=([^\r\n"'\\]+)/dgi, isValue],
  [
    /Bearer /,
    /\bBearer ([\w.~+/=-]{16}[\w.~+/=-]*)/dg,
    (value) => /[\dA-Z]/.test(value.slice(0, 200)) || value.length > 40,
  ],
];

const IN_CONFIG_FILES: Shape[] = [
  [
    /password/,
    /\b(?:login \S{1,256}|neighbor \S{1,64}|insecure-|^ {0,8}(?:enable|username \S{1,64})) ?password (?:[057] )?(\S+)/dgm,
    isValue,
  ],
  [
    /secret |key /,
    /^ {0,8}(?:(?:enable|username \S{1,64}(?: privilege \d+)?) secret|(?:tacacs|radius)-server (?:host \S{1,64} )?key) (?:\d )?(\S+)/dgm,
    isValue,
  ],
  [/community/, /\b(?:r[ow]community6?|trapcommunity|snmp-server community) +(\S+)/dg, isValue],
  [/createUser/, /\bcreateUser .{1,120}?\b(?:MD5|SHA[\d-]{0,4}) +("[^"\n]*"|\S+)/dg],
  [/createUser/, /\bcreateUser .{1,240}?\b(?:DES|AES[\d-]{0,4}) +("[^"\n]*"|\S+)/dg],
  [/ (?:HEX|ASCII):/, /\b(?:MD5|SHA\d{1,3}|AES\d{3}) (?:HEX|ASCII):(\S+)/dg],
  [/MD5|SHA|AES| M /, /^[ +-]{0,8}\d{1,10} (?:M|MD5|SHA\d{1,3}|AES\d{3}) (\S+)\r?$/dgm, looksGenerated],
  [/PSK|XAUTH/, /: (?:PSK|XAUTH) "?([^"\n]{1,256})/dg],
  [/stats auth/, /\bstats auth [^\s:]{1,128}:(\S+)/dg, isValue],
  [/rootpw/, /\brootpw(?: --\w+){1,3} ([^\s-]\S*)/dg, isValue],
  [/identified/i, /\bidentified (?:with \w{1,40} )?by ["']([^"'\n]{1,256})/dgi, isValue],
  [/pass:/, /[ =]pass:([^\s"']+)/dg, isValue],
  // A line of .pgpass.
  [/:(?:\d{4}|\*):/, /^[\w.*-]{1,253}:(?:\d{4}|\*):[a-z_*][\w*-]{0,63}:[a-z_*][\w*-]{0,63}:(\S+)$/dgm, isValue],
];

const IN_CODE_AND_PROSE: Shape[] = [
  [
    /auth|login|credential/i,
    /(?:auth ?= ?|(?:Auth|Authentication|Credentials?|\.login))\(["'][^"'\n]{1,80}["'], ?["']([^"'\n]{1,256})/dg,
    isValue,
  ],
  // Many programs that have no entry of their own take these two flags.
  [/ -[pP]/, / (?:-[uU]|--user(?:name)?)[ =]\S{1,64} (?:\S{1,80} ){0,4}?-[pP] ["']?([^\s"']{1,256})/dg, looksGenerated],
  [/SecureString/, /ConvertTo-SecureString (?:-String )?["']([^"'\n]{1,256})/dg, isValue],
  [
    / as | is /,
    /(?<![^\s"'`])([^\s"'`]{6,64})["'`]? (?:as|is) (?:the|my|our|a) (?:\w{1,20} )?pass(?:word|phrase)/dg,
    looksGenerated,
  ],
  [
    / with /,
    /\b(?:log|sign)(?:ged|ed|ging|ing)? ?in as \S{1,64} with ["'`]?([^\s"'`,]{6,64}(?<!\.))/dgi,
    looksGenerated,
  ],
  // What is typed to make a Secret by hand.
  [
    /\| ?base64/,
    /\b(?:echo|printf)(?: -n)? +["']?(?:[\w@.-]{1,64}:)?([^\s"'|]{1,256})["']? ?\| ?base64(?! +-(?:d|D|-decode))/dg,
    looksGenerated,
  ],
  [
    /admin|root/i,
    /(?<![\w/:.-]|chown (?:-R )?)(?:kubeadmin|admin|administrator|root)(?:@[\w.-]{1,64})?(?: ?\/ ?|:)([^\s"'`,;@/:)]{6,64}(?<!\.))(?=[\s"'`,;)]|\.?$|\.\s)/dgi,
    looksGenerated,
  ],
];

const BY_FORM: Shape[] = [
  [/sha256~/, /\bsha256~([\w-]{20}[\w-]*)/dg],
  [/eyJ/, /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.(?:eyJ[\w.-]*|[\w-]{8}[\w-]*\.[\w-]*))/dg],
  [
    /\$|SHA\}|pbkdf2/,
    /(?:\$(?:1|2[abxy]|5|6|7|y|gy|apr1|argon2id?)\$|\{S?SHA\}|grub\.pbkdf2\.)([\w./$=,+-]{8}[\w./$=,+-]*)/dg,
  ],
  // The kubeadmin password.
  [
    /-\w{5}-\w{5}-/,
    /(?<![\w-])([A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){3})(?![\w-])/dg,
    (value) => /[a-z][A-Z\d]/.test(value) && /[A-Z]/.test(value),
  ],
  // A key of Ceph.
  [/AQ/, /(?<![\w+/])(AQ[A-D][\w+/]{35}==)/dg],
  [/A[KS]IA/, /\b(?:AKIA|ASIA)([A-Z0-9]{16})\b/dg],
  // The rule set knows these only at their full length, or not at all.
  [
    /gh\w_|github_pat|gl\w+-|xox|AIza|hv\w\.|_live_/,
    /\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[abpr]-|AIza|hv[sbr]\.|[sr]k_live_)([\w-]{20}[\w-]*)/dg,
    (value) => looksSecret(value) || /\d/.test(value),
  ],
];

const SHAPES = [...IN_ADDRESSES, ...IN_HEADERS, ...IN_CONFIG_FILES, ...IN_CODE_AND_PROSE, ...BY_FORM];

/** Secrets that have a fixed place in an address, a header or a config file, or a form of their own. */
export function* shapedValues(text: string): Generator<Stretch> {
  for (const [sign, pattern, test] of SHAPES) {
    if (!sign.test(text)) continue;
    for (const { indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.[1] ?? [0, 0];
      if (!test || test(text.slice(start, end))) yield { start, end };
    }
  }
}
