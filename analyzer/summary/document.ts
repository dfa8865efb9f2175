/** A summary, free of any one format. Every string is plain text, which each format escapes in its own way. */
export type Block =
  | { type: 'heading'; level: 1 | 2 | 3; text: string }
  | { type: 'paragraph'; lead?: string; text: string }
  | { type: 'facts'; rows: [label: string, value: string][] }
  | { type: 'code'; language: 'text' | 'sh' | 'diff'; text: string }
  | { type: 'list'; items: ListItem[] };

export interface ListItem {
  lead?: string;
  text: string;
  link?: string;
  children?: Block[];
}
