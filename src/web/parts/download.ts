// Hands a file to the browser, which saves it among the downloads.
const MILLISECONDS_TO_SAVE = 60_000;

export function download(
  name: string,
  content: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const href = URL.createObjectURL(new Blob([part], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}
