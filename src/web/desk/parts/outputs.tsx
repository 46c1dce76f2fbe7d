// The four ways in which a sheet leaves the desk.
import type { FormatName } from '../../../write/formats.js';
import type { Paper } from '../../../write/writer.js';
import { download } from '../../parts/download.js';
import { Button } from './controls.js';
import type { FieldSpec } from './fields.js';
import { downloadPicture, print } from './sheet.js';

export const PAPER_FIELD: FieldSpec = {
  name: 'paper',
  label: 'Paper',
  choices: [
    ['letter', 'Letter'],
    ['a4', 'A4'],
  ],
};

export const paperOf = (answer: string | undefined): Paper => (answer === 'a4' ? 'a4' : 'letter');

/** With nothing that a file system refuses. */
export const fileNameOf = (title: string): string =>
  title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[ .]+|[ .]+$/g, '') || 'tenpin';

export const downloadPdf = (name: string, bytes: Uint8Array): void =>
  download(`${fileNameOf(name)}.pdf`, bytes, 'application/pdf');

interface OutputsProps {
  readonly name: string;
  /** From the work as it is at that moment. */
  readonly sheetIn: (format: FormatName) => Promise<Uint8Array>;
  /** Only for a sheet that has one. */
  readonly picture?: () => Promise<Uint8Array>;
  readonly disabled: boolean;
}

export function Outputs({ name, sheetIn, picture, disabled }: OutputsProps) {
  return (
    <p class="buttons">
      <Button look="main" disabled={disabled} does={async () => print(await sheetIn('html'))}>
        Print
      </Button>
      <Button disabled={disabled} does={async () => downloadPdf(name, await sheetIn('pdf'))}>
        PDF
      </Button>
      {picture && (
        <Button disabled={disabled} does={async () => downloadPicture(fileNameOf(name), await picture())}>
          Picture
        </Button>
      )}
      <Button
        disabled={disabled}
        does={async () => download(`${fileNameOf(name)}.xlsx`, await sheetIn('xlsx'))}
      >
        Spreadsheet
      </Button>
    </p>
  );
}
