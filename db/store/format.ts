import type { FileRole } from '#analyzer/snapshot/file-role.ts';

export const STORE_MIGRATIONS = [
  `
  CREATE TABLE blocks (id INTEGER PRIMARY KEY, data BLOB NOT NULL) STRICT;

  -- A content is a sequence of bytes: the spans with its number, in order.
  CREATE TABLE spans (
    content INTEGER NOT NULL,
    start INTEGER NOT NULL,
    length INTEGER NOT NULL,
    block INTEGER NOT NULL,
    block_offset INTEGER NOT NULL,
    first_line INTEGER NOT NULL,
    -- Milliseconds since the epoch. A line without a year is placed in 1972.
    first_time INTEGER,
    last_time INTEGER,
    PRIMARY KEY (content, start)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    size INTEGER NOT NULL,
    modified_at INTEGER,
    raw_content INTEGER NOT NULL,
    -- The same as raw_content, unless the file is compressed or UTF-16. Null if it is not text.
    text_content INTEGER,
    text_size INTEGER NOT NULL,
    line_count INTEGER NOT NULL,
    role TEXT NOT NULL
  ) STRICT;

  -- A file belongs to the longest root that its path starts with. The root of a paste is that one file.
  CREATE TABLE roots (path TEXT PRIMARY KEY, layout TEXT NOT NULL) STRICT;

  CREATE TABLE problems (path TEXT NOT NULL, message TEXT NOT NULL, incomplete INTEGER NOT NULL) STRICT;
  `,
] as const;

export const BLOCK_SIZE = 1 << 20;

export interface StoredFile {
  id: number;
  path: string;
  size: number;
  modifiedAt: number | null;
  rawContent: number;
  textContent: number | null;
  textSize: number;
  lineCount: number;
  role: FileRole;
}

export interface Span {
  content: number;
  start: number;
  length: number;
  block: number;
  blockOffset: number;
  /** The line that holds its first byte. */
  firstLine: number;
  firstTime: number | null;
  lastTime: number | null;
}

/** Stores hold these words, by which a link is told from other problems. */
export const UNFOLLOWED_LINK = 'It is a link, which is never followed.';

export interface StoredProblem {
  path: string;
  message: string;
  /** Set if data that the customer meant to send is lost. */
  incomplete?: boolean;
}
