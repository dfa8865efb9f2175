import { Readable } from 'node:stream';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { plainTypography } from '#analyzer/text/typography.ts';
import type { Member } from '../containers/member.ts';
import { LIMITS } from '../limits.ts';
import { parsed, readWhole, type DocumentReader } from './document.ts';

const WHAT = 'a mail';
/** The line with which a mailbox begins each message. */
const ENVELOPE = /^From \S+ +\w{3} \w{3} +\d.{0,30}\d{4}\r?\n(?=[\w-]+:)/gm;
const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;

/** Reads a message, or a mailbox of several. */
export const readMail: DocumentReader = async (input) => {
  const messages = (await readWhole(input, WHAT, LIMITS.documentBytes)).toString('latin1').split(ENVELOPE);
  const texts: string[] = [];
  const members: Member[] = [];
  for (const message of messages.filter(Boolean)) {
    const mail = await parsed(WHAT, () =>
      PostalMime.parse(Buffer.from(message, 'latin1'), { rfc822Attachments: true }),
    );
    texts.push(`${headOf(mail)}\n${await bodyOf(mail)}\n`);
    members.push(...mail.attachments.filter(({ mimeType }) => !SIGNATURE.test(mimeType)).map(memberOf));
    if (isCutShort(mail, message))
      members.push({ type: 'problem', name: null, message: 'It is incomplete: the mail breaks off before its end.' });
  }
  return { text: texts, members };
};

function headOf({ from, date, subject }: Email): string {
  const fields = { From: from?.address ?? from?.name, Date: date, Subject: subject };
  return Object.entries(fields)
    .map(([name, value]) => (value ? `${name}: ${value}\n` : ''))
    .join('');
}

/** Clients fold the lines of the plain alternative, and leave those of the HTML whole. */
async function bodyOf({ html, text = '' }: Email): Promise<string> {
  const shown = html ? await (await import('./html.ts')).textOfHtml(html) : '';
  return shown.trim() ? shown : plainTypography(text);
}

function memberOf({ filename, mimeType, content }: Attachment): Member {
  const name = filename ?? (mimeType === 'message/rfc822' ? 'forwarded.eml' : 'attachment');
  const bytes = content instanceof ArrayBuffer ? Buffer.from(content) : Buffer.from(content);
  return { type: 'file', name, modifiedAt: null, body: Readable.from([bytes]) };
}

function isCutShort({ headers }: Email, message: string): boolean {
  const type = headers.find(({ key }) => key === 'content-type')?.value ?? '';
  const boundary = /^multipart\/.*\bboundary=(?:"([^"]+)"|([^;\s]+))/is.exec(type);
  return boundary !== null && !message.includes(`--${boundary[1] ?? boundary[2]}--`);
}
