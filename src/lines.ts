// Text to lines, which may end in LF, CRLF or CR. They are cut one at a time, since a file can have millions.
const LF = 10;
const CR = 13;

/** Where the next line begins, if a line ends at this offset; else 0. */
export function afterLineEnd(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : LF;
  if (code === CR) return text.charCodeAt(at + 1) === LF ? at + 2 : at + 1;
  return code === LF ? at + 1 : 0;
}

/** The line that begins at `start`, and where the next one does. */
export function lineAt(text: string, start: number): { content: string; next: number } {
  let end = start;
  while (end < text.length && text.charCodeAt(end) !== LF && text.charCodeAt(end) !== CR) end++;
  return { content: text.slice(start, end), next: afterLineEnd(text, end) };
}

export function* linesOf(text: string): Generator<{ content: string; line: number }, undefined> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const { content, next } = lineAt(text, start);
    yield { content, line };
    start = next;
  }
}
