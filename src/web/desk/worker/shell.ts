// What the application asks of its shell: fonts, and somewhere to warn and to tell of progress.
import type { Shell } from '../../../app/outcome.js';
import type { Face } from '../../../write/fonts.js';
import { unpacked } from '../packed.js';

const MILLISECONDS_BETWEEN_PROGRESS = 100;

let packedFonts: Record<string, string> = {};
const fonts = new Map<Face, Uint8Array>();

export function setFonts(packed: Record<string, string>): void {
  packedFonts = packed;
}

function readFont(face: Face): Uint8Array {
  const bytes = fonts.get(face) ?? unpacked(packedFonts[face] ?? '');
  fonts.set(face, bytes);
  return bytes;
}

export function shellOf(warnings: Set<string>, tell: (progress: string) => void): Shell {
  let toldAt = Date.now();
  return {
    readFont,
    warn: (message) => void warnings.add(message),
    onProgress(describe) {
      if (Date.now() - toldAt < MILLISECONDS_BETWEEN_PROGRESS) return;
      toldAt = Date.now();
      tell(describe());
    },
  };
}
