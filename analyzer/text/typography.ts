/** Undoes what word processors, mail clients and web pages do to spaces and quotes. One character replaces one. */
export function plainTypography(text: string): string {
  return text
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\u2011|(?<=^|\s)[–—](?= |[a-zA-Z](?:\s|$))/gm, '-');
}
