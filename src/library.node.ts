// What the library does in Node's way, where it runs in Node.
import { fontFromDisk } from './write/fonts.node.js';
import { type Chunks, joinBytes } from './write/writer.js';

/** In a browser there are no font files, and a sheet has the system's face. */
export const readFont = typeof process === 'object' ? fontFromDisk : () => new Uint8Array();

export const emitWarning = (message: string): void =>
  typeof process === 'object' ? process.emitWarning(message) : console.warn(message);

/** Programs rely on a Buffer's methods. */
export const asBuffer = (chunks: Chunks): Uint8Array => Buffer.from(joinBytes(chunks).buffer);
