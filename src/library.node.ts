// What the library does in Node's way, where it runs in Node.
import { type Chunks, joinBytes } from './write/writer.js';

export { fontFromDisk } from './write/fonts.node.js';

export const emitWarning = (message: string): void =>
  typeof process === 'object' ? process.emitWarning(message) : console.warn(message);

/** Programs rely on a Buffer's methods. */
export const asBuffer = (chunks: Chunks): Uint8Array => Buffer.from(joinBytes(chunks).buffer);
