import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fileBytes } from '#electron/service/files.ts';
import { filesHolding } from '../../support/casework.ts';
import { TestCluster } from '../../support/cluster.ts';
import { tarOf, writeFile, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { foldAt, outcomeOf, saved, savedText } from '../../support/saved.ts';

const { importOne, importAll, core, api, home } = openLibrary();
const PLAIN = savedText('tickets/plain.txt');
const LINES = PLAIN.trimEnd().split('\n');
const plain = outcomeOf(await importOne(saved('tickets/plain.txt')));

const textOf = async ({ id }, source: string) => (await api.readLines(id, source, 1, 1e5, true)).lines.join('\n');
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const curled = (text: string) =>
  text
    .replace(/"([^"]*)"/g, '“$1”')
    .replaceAll("'", '’')
    .replaceAll(' -n ', ' –n ');
const cellsOf = (line: string) => line.split(/ {3,}/);
/** The ticket, with each table's rows as lists of cells. */
const BLOCKS = [LINES[0], LINES.slice(1, 3), LINES[3], LINES.slice(4, 6), ...LINES.slice(6, 14), LINES.slice(14)];
const rendered = (line: (text: string) => string, table: (rows: string[][]) => string) =>
  BLOCKS.map((block) => (Array.isArray(block) ? table(block.map(cellsOf)) : line(block))).join('');

async function expectAsPlain(name: string, contents: string | Uint8Array) {
  const report = await importOne(writeFile(name, contents));
  expect(outcomeOf(report)).toEqual(plain);
  expect(Buffer.concat([...fileBytes(await core.snapshot(report.id), name)]).equals(Buffer.from(contents))).toBe(true);
  return textOf(report, name);
}

test('the plain ticket names its cause', () => {
  expect(plain).toMatchObject({
    objects: ['r2-u14-compute busy', 'worker bad'].map((object) => expect.stringContaining(object.split(' ')[0])),
    findings: [{ signature: 'drain-blocked-by-pdb', title: expect.stringContaining('w2mkz') }, { role: 'symptom' }],
    problems: [],
  });
});

test.each(['pre.html', 'putty.log', 'quoted-printable.eml', 'word.docx', 'wrapped-at-80.txt'])(
  '%s gives the result of the plain text under any name, and keeps its bytes',
  async (name) => {
    const bytes = readFileSync(saved(`tickets/${name}`));
    await expectAsPlain(name, bytes);
    await expectAsPlain('upload', gzipSync(bytes));
  },
);

test.each(['plain.txt', 'putty.log', 'quoted-printable.eml'])('%s may end its lines in CR alone', async (name) => {
  const text = await expectAsPlain(name, savedText(`tickets/${name}`).replace(/\r?\n/g, '\r'));
  expect(text.split('\n')).toContain(LINES.at(-1));
});

test('a Markdown table is a table', async () => {
  const { objects, findings } = outcomeOf(await importOne(saved('tickets/markdown-table.txt')));
  expect([objects.length, findings[0].title]).toEqual([4, 'worker-0 is NotReady']);
});

const OUTLOOK_HTML = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta http-equiv=Content-Type content="text/html; charset=windows-1252"><style><!-- p.MsoNormal {margin:0cm;} --></style>
<!--[if gte mso 9]><xml><o:shapedefaults v:ext="edit" /></xml><![endif]--></head><body lang=EN-GB><div class=WordSection1>
<p class=MsoNormal>Hello,<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
${LINES.map((line) => {
  const spaced = escaped(curled(line)).replace(/ (?= )/g, '\u00a0');
  return `<p class=MsoNormal><span style='font-family:"Courier New"'>${spaced.replace(/(.{60}\S*) /g, '$1\r\n')}<o:p></o:p></span></p>`;
}).join('\r\n')}</div></body></html>`;
const CODE_PAGE = { '“': '\x93', '”': '\x94', '’': '\x92', '–': '\x96' };
const inCodePage = (text: string) =>
  Buffer.from(
    text.replace(/[“”’–]/g, (mark) => CODE_PAGE[mark]),
    'latin1',
  );
const htmlTable = (rows: string[][]) =>
  `<table><tbody>\n${rows.map((cells) => `<tr>\n${cells.map((cell) => `<td>\n<p>${cell}</p>\n</td>`).join('')}</tr>`).join('\n')}</tbody></table>`;

describe('HTML', () => {
  test.each([
    ['Outlook, in its code page', inCodePage(OUTLOOK_HTML)],
    ['PowerShell, in UTF-16', Buffer.from(`\ufeff${savedText('tickets/pre.html')}`, 'utf16le')],
    [
      'Jira, in a table that lays out the page',
      `<!DOCTYPE html>\n<html><head><script>var a = "<p>panic: no</p>";</script></head><body><table><tr><td>Description</td><td>
      <div class="code panel"><pre class="code-java">${escaped(PLAIN).replace(/&quot;\S*&quot;/g, '<span class="code-quote">$&</span>')}</pre></div>
      </td></tr><tr><td>Status</td><td>Open</td></tr></table></body></html>`,
    ],
    [
      'Jira Cloud, with line numbers',
      `<div class="code-block"><code style="white-space: pre;">${LINES.map((line, at) => `<span><span class="linenumber">${at + 1}</span><span>${escaped(line)}\n</span></span>`).join('')}</code></div>`,
    ],
    [
      'Salesforce',
      `<div class="slds-form-element">\n  <lightning-formatted-text style="white-space: pre-wrap">${escaped(PLAIN)}</lightning-formatted-text>\n</div>`,
    ],
    ['a page without its style sheet', `<html><body><span class="pre-wrap">${escaped(PLAIN)}</span></body></html>`],
    ['a text that only begins with a tag', `<p align="center">Stuck</p>\n\n${PLAIN}`],
    ['a page with real tables', `<body>${rendered((line) => `<div>${escaped(line)}<br></div>`, htmlTable)}</body>`],
  ])('from %s', async (_, html) => {
    const text = await expectAsPlain('case.html', html);
    expect(text.replace(/ +/g, ' ')).toContain(PLAIN.trimEnd().replace(/ +/g, ' '));
  });

  test('keeps an empty cell that was not escaped', async () => {
    const report = await importOne(writeFile('a', '<pre>\noak   Ready   <none>   4d   v1.27.6\n</pre>'));
    expect(report.cluster.nodes).toMatchObject([{ name: 'oak' }]);
  });

  test('keeps the indentation of YAML', async () => {
    const cluster = new TestCluster();
    cluster.degrade('console', 60, 'route is down');
    const yaml = cluster.asLists()['clusteroperators.yaml'];
    const html = `<div dir="ltr">${escaped(yaml).replaceAll('  ', '&nbsp; ').replaceAll('\n', '<br>')}</div>`;
    expect(outcomeOf(await importOne(writeFile('co.html', html)))).toEqual(
      outcomeOf(await importOne(writeFile('co.yaml', yaml))),
    );
  });

  test("is left as it is where it is a collector's report", async () => {
    const page = '<html><body><script>var events = []</script></body></html>';
    const report = await importOne(writeFolder({ ...new TestCluster().asGather(), 'event-filter.html': page }));
    expect(await textOf(report, 'event-filter.html')).toBe(page);
  });
});

describe('mail', () => {
  const quotedPrintable = (bytes: Buffer) =>
    bytes
      .toString('latin1')
      .replace(/[=\x80-\xff]/g, (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase()}`)
      .replace(/.{70}(?:[^=\r\n]{2})(?=.)/g, '$&=\r\n');
  const textPart = (type: string, bytes: Buffer, charset = 'UTF-8') =>
    `Content-Type: text/${type}; charset="${charset}"\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${quotedPrintable(bytes)}`;
  const attached = (name: string, bytes: string | Uint8Array) =>
    `Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename="${name}"\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\r\n')}`;
  const multipart = (kind: string, ...parts: string[]) =>
    `Content-Type: multipart/${kind};\r\n\tboundary="_${kind}_"\r\n\r\n${parts.map((part) => `--_${kind}_\r\n${part}\r\n`).join('')}--_${kind}_--\r\n`;
  const RELAYS = 'Received: from a.example.com (192.0.2.1) by\r\n b.example.com with Microsoft SMTP Server\r\n'.repeat(
    60,
  );
  const mail = (body: string) =>
    `${RELAYS}From: Ops <ops@example.com>\r\nSubject: =?utf-8?B?c3R1Y2s=?=\r\nMIME-Version: 1.0\r\n${body}`;
  const folded = textPart('plain', Buffer.from(foldAt(72, PLAIN)));
  const greeting = textPart('plain', Buffer.from('Hello, see the attachment.'));
  const gmail = `<div dir="ltr"><div>${escaped(PLAIN).replaceAll('  ', ' \u00a0').replaceAll('\n', '<br>')}</div></div>`;

  test.each([
    ['Outlook', mail(multipart('alternative', folded, textPart('html', inCodePage(OUTLOOK_HTML), 'Windows-1252')))],
    ['Gmail', mail(multipart('alternative', folded, textPart('html', Buffer.from(gmail))))],
    [
      'a reply that quotes it',
      mail(textPart('html', Buffer.from(`<div>Any news?</div><blockquote class="gmail_quote">${gmail}</blockquote>`))),
    ],
    ['a client that folds plain text', mail(folded)],
    [
      'flowed text',
      mail(`Content-Type: text/plain; format=flowed\r\n\r\n${PLAIN.replace(/(.{60}\S* )(?=\S)/g, '$1\r\n')}`),
    ],
    ['an attached text', mail(multipart('mixed', greeting, attached('out.txt', PLAIN)))],
    [
      'an attached document',
      mail(multipart('mixed', greeting, attached('a.docx', readFileSync(saved('tickets/word.docx'))))),
    ],
    [
      'a forwarded mail',
      mail(
        multipart(
          'mixed',
          greeting,
          `Content-Type: message/rfc822\r\n\r\n${savedText('tickets/quoted-printable.eml')}`,
        ),
      ),
    ],
    [
      'a mailbox',
      [greeting, textPart('plain', Buffer.from(PLAIN))]
        .map((body) => `From 1@x Mon Jun 03 09:30:00 +0000 2024\r\n${mail(body)}\r\n`)
        .join(''),
    ],
  ])('from %s', async (_, contents) => {
    expect(await expectAsPlain('case.eml', contents)).toContain('Subject: stuck');
  });

  test('an attached gather is a snapshot, whose deletion leaves the text of the mail and nothing of itself', async () => {
    const files = { ...new TestCluster().asGather(), 'note.log': 'zebrafish\n' };
    const gather = attached('mg.tar', tarOf(writeFolder(files)));
    const [collected, pasted] = await importAll(writeFile('case.eml', mail(multipart('mixed', folded, gather))));
    expect([collected.layout, collected.cluster.nodes.length, outcomeOf(pasted)]).toEqual(['must-gather', 6, plain]);
    await api.deleteSnapshot(collected.id);
    expect(outcomeOf(await api.report(pasted.id))).toEqual(plain);
    expect([filesHolding(home, 'zebrafish'), filesHolding(home, 'filename="mg.tar"')]).toEqual([[], []]);
  });

  test('a screenshot, and a mail that is cut off, are reported', async () => {
    const whole = mail(multipart('mixed', folded, attached('screen.png', Buffer.from('89504e470d0a1a0a', 'hex'))));
    const { problems } = await importOne(writeFile('case.eml', whole.slice(0, -14)));
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('the mail breaks off'),
      expect.stringContaining('a PNG image'),
    ]);
  });

  test('one that was copied off the screen is plain text', async () => {
    const copied = `From: Ops\nSent: Monday\nSubject: stuck\n\n${PLAIN.replace('--tail=6', '--tail=60')}`;
    expect(await expectAsPlain('case.txt', copied)).toBe(copied.trimEnd());
  });
});

const officeFile = (parts: Record<string, string>) =>
  zipSync(
    Object.fromEntries(
      Object.entries({ '[Content_Types].xml': '<Types/>', ...parts }).map(([name, text]) => [name, Buffer.from(text)]),
    ),
  );

describe('Word', () => {
  const run = (text: string) => `<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
  const paragraph = (text: string) => `<w:p>${run(curled(text).slice(0, 9))}${run(curled(text).slice(9))}</w:p>`;
  const table = (rows: string[][]) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
  const word = (body: string, others = {}) =>
    officeFile({
      'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
      ...others,
    });

  test('with tables and smart quotes', async () => {
    expect(await expectAsPlain('case.docx', word(rendered(paragraph, table)))).toContain(
      PLAIN.split('\n$ oc get pdb')[0].split('$ oc logs')[1],
    );
  });

  test('with line breaks, empty paragraphs and indentation', async () => {
    const body = `<w:p>${['a:', '  b: <none>'].map(run).join('<w:r><w:br/></w:r>')}</w:p><w:p/>${paragraph('    c')}`;
    expect(await textOf(await importOne(writeFile('a.docx', word(body))), 'a.docx')).toBe('a:\n  b: <none>\n\n    c');
  });

  test('reports its pictures', async () => {
    const { problems } = await importOne(writeFile('a.docx', word(paragraph('Hello'), { 'word/media/1.png': 'x' })));
    expect(problems).toEqual([{ source: 'a.docx', message: 'It holds 1 picture, which Casebook cannot read.' }]);
  });

  test.each([
    ['cut short', () => word(paragraph('Hello')).subarray(0, 200), 'it is cut short'],
    ['broken inside', () => word('<w:p>'), 'a Word document that cannot be read'],
    ['too large to parse', () => word(' '.repeat(33e6)), 'markup of more than 32 MB'],
  ])('one that is %s says so', async (_, make, message) => {
    await expect(importOne(writeFile('a.docx', make()))).rejects.toThrow(message);
  });
});

describe('a recording', () => {
  const script = savedText('typescript');
  const session = script.slice(script.indexOf('\n') + 1);
  const events = session.match(/[^]{1,37}/g).map((text, at) => JSON.stringify([at / 10, 'o', text]));
  const cast = (header: object) => [JSON.stringify(header), '[0.0, "i", "hunter2"]', ...events, ''].join('\n');

  test.each([
    ['script(1)', script],
    [
      'PuTTY, which does not state its width',
      `=~=~=~=~=~=~=~=~=~=~=~= PuTTY log 2024.06.03 09:21:00 =~=~=~=\r\n${session}`,
    ],
    ['tmux, without a banner', session],
    ['asciinema 2', cast({ version: 2, width: 80, height: 24 })],
    ['asciinema, with CR alone', cast({ version: 2, width: 80, height: 24 }).replaceAll('\n', '\r')],
    ['asciinema 3', cast({ version: 3, term: { cols: 80, rows: 24 } })],
  ])('of %s shows each command as it was run, through corrections, clear and less', async (_, contents) => {
    const lines = (await expectAsPlain('session', contents)).replaceAll('[core@bastion ~]', '').split('\n');
    const expected = [...LINES.slice(0, 3), '$ clear', ...LINES.slice(3, 13), ...LINES.slice(6, 13)];
    const from = lines.indexOf(LINES[0]);
    expect(lines.slice(from, from + expected.length)).toEqual(expected);
    expect(lines.join()).not.toContain('hunter2');
  });

  test('loses no line when it is far longer than the screen', async () => {
    const lines = Array.from({ length: 3000 }, (_, at) => `line ${at} ${'é '.repeat(at % 90)}end`);
    const contents = `Script started on x [COLUMNS="80" LINES="24"]\n${lines.map((line) => `\x1b[1m${line}\x1b[0m\r\n`).join('')}`;
    const text = await textOf(await importOne(writeFile('session', contents)), 'session');
    expect(text.split('\n').slice(1)).toEqual(lines);
  });

  test('that is cut off gives what it has, and says so', async () => {
    const report = await importOne(writeFile('a.cast', cast({ version: 2, width: 80, height: 24 }).slice(0, -9)));
    expect(outcomeOf(report)).toEqual({
      ...plain,
      problems: [{ source: 'a.cast', message: expect.stringContaining('cut short') }],
    });
  });
});

test.each([
  ['an RTF document', savedText('tickets/textedit.rtf')],
  ['a PDF document', '%PDF-1.7\n'],
  ['an Outlook message', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ['an Excel workbook', officeFile({ 'xl/workbook.xml': '<a/>' })],
  ['an OpenDocument file', zipSync({ mimetype: Buffer.from('application/vnd.oasis.opendocument.text') }, { level: 0 })],
  ['a binary systemd journal', 'LPKSHHRH\0\0'],
  ['an HTML page that cannot be read', '<div>'.repeat(50_000)],
])('%s is named, alone or beside what can be read', async (what, contents) => {
  await expect(importOne(writeFile('upload', contents))).rejects.toThrow(`upload: It is ${what}`);
  const report = await importOne(writeFolder({ upload: contents, 'plain.txt': PLAIN }));
  expect(outcomeOf(report)).toEqual({
    ...plain,
    problems: [{ source: 'upload', message: expect.stringContaining(what) }],
  });
});
