// A short stand-in for a text or a file, which is the same wherever it is worked out.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const digestOf = (content: string | Uint8Array): string =>
  bytesToHex(sha256(typeof content === 'string' ? utf8ToBytes(content) : content));

const CR = 13;
const LF = 10;

/** Git may have given a file the line ends of Windows, which is no edit. `digest` may be a quicker one. */
export function isAsWritten(content: string | Uint8Array, written: string, digest = digestOf): boolean {
  const bytes = typeof content === 'string' ? utf8ToBytes(content) : content;
  const withUnixEnds = () => bytes.filter((byte, at) => byte !== CR || bytes[at + 1] !== LF);
  return digest(bytes) === written || digest(withUnixEnds()) === written;
}
