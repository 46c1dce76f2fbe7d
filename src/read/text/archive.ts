// The XML files inside a workbook. Each is unpacked only when, and only as far as, it is read.
import { Inflate, Unzip, UnzipPassThrough } from 'fflate';
import { Parser } from 'saxen';
import { MAX_INPUT_BYTES } from '../limits.js';

const SLICE_BYTES = 8192;
const DEFLATED = 8;

export interface XmlListener {
  /** An attribute asked for as ":id" may have any prefix. */
  readonly open?: (element: string, attribute: (name: string) => string | undefined) => void;
  /** `text` is what stood just before the closing tag. */
  readonly close?: (element: string, text: string) => void;
  readonly isDone?: () => boolean;
}

/** Hands a deflated file over as it is. */
class KeepDeflated extends UnzipPassThrough {
  static override compression = DEFLATED;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

export class Archive {
  readonly #files = new Map<string, { deflated: boolean; slices: Uint8Array[] }>();
  /** Counted while unpacking, since the sizes that an archive declares may be false. */
  #unpackedBytes = 0;

  constructor(bytes: Uint8Array) {
    const archive = new Unzip((file) => {
      const slices: Uint8Array[] = [];
      this.#files.set(file.name.toLowerCase(), { deflated: file.compression === DEFLATED, slices });
      file.ondata = (_, slice) => slices.push(slice.slice());
      file.start();
    });
    archive.register(KeepDeflated);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }

  /** Elements come without their namespace prefix. Throws if the file is missing or damaged, or past the limit. */
  readXml(path: string, { open, close, isDone }: XmlListener): void {
    let text = '';
    const parser = new Parser()
      .on('openTag', (element, attributes, decode) => {
        text = '';
        open?.(withoutPrefix(element), (name) => {
          const all = attributes();
          const key = name.startsWith(':') ? Object.keys(all).find((each) => each.endsWith(name)) : name;
          const value = all[key ?? name];
          return value && decode(value);
        });
      })
      .on('text', (more, decode) => (text += decode(more)))
      .on('cdata', (more) => (text += more))
      .on('closeTag', (element) => close?.(withoutPrefix(element), text));
    const decoder = new TextDecoder();
    for (const bytes of this.#unpack(path)) {
      if (this.#unpackedBytes > MAX_INPUT_BYTES) throw new RangeError('past the limit');
      parser.write(decoder.decode(bytes, { stream: true }));
      if (isDone?.()) return;
    }
    parser.end();
  }

  unpacksPastLimit(): boolean {
    this.#unpackedBytes = 0;
    for (const path of this.#files.keys())
      for (const unpacking = this.#unpack(path); !unpacking.next().done;)
        if (this.#unpackedBytes > MAX_INPUT_BYTES) return true;
    return false;
  }

  *#unpack(path: string): Generator<Uint8Array> {
    const file = this.#files.get(path.toLowerCase());
    if (!file) throw new RangeError(`there is no ${path}`);
    const ready: Uint8Array[] = [];
    const inflater = new Inflate((bytes) => ready.push(bytes));
    for (const [index, slice] of file.slices.entries()) {
      if (file.deflated) inflater.push(slice, index === file.slices.length - 1);
      else ready.push(slice);
      for (const bytes of ready.splice(0)) {
        this.#unpackedBytes += bytes.length;
        yield bytes;
      }
    }
  }
}
