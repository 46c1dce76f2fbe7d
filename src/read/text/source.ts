import type { Fault } from '../../errors.js';
import { decode } from './decode.js';

export interface Source {
  /** Names the file in messages. */
  readonly name: string;
  /** Text, or the bytes of a text file or an .xlsx workbook. */
  readonly content: string | Uint8Array;
}

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

export const isWorkbook = (content: Source['content']): content is Uint8Array =>
  typeof content !== 'string' && ZIP_SIGNATURE.every((byte, at) => content[at] === byte);

export async function textOf({ content }: Source, encoding?: string): Promise<string | Fault> {
  if (!isWorkbook(content)) return decode(content, encoding);
  const { workbookText } = await import('./workbook.js');
  return workbookText(content);
}
