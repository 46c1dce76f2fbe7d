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

/** Before this version Safari takes no paper size from a page, though it reads the rule, so only its name tells. */
const FIRST_SAFARI_WITH_PAGES = '18.2';

function choosesItsOwnPaper(): boolean {
  const [, version] = /Version\/([\d.]+) (?:Mobile\/\S+ )?Safari/.exec(navigator.userAgent) ?? [];
  return version !== undefined && version.localeCompare(FIRST_SAFARI_WITH_PAGES, 'en', { numeric: true }) < 0;
}

interface OutputsProps {
  readonly name: string;
  /** From the work as it is at that moment. */
  readonly sheetIn: (format: FormatName) => Promise<Uint8Array>;
  /** Only for a sheet that has one. */
  readonly picture?: () => Promise<Uint8Array>;
  readonly disabled: boolean;
}

export function Outputs({ name, sheetIn, picture, disabled }: OutputsProps) {
  const needsPdf = choosesItsOwnPaper();
  return (
    <>
      <p class="buttons">
        <Button
          look={needsPdf ? undefined : 'main'}
          disabled={disabled}
          does={async () => print(await sheetIn('html'))}
        >
          Print
        </Button>
        <Button
          look={needsPdf ? 'main' : undefined}
          disabled={disabled}
          does={async () => downloadPdf(name, await sheetIn('pdf'))}
        >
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
      {needsPdf && (
        <p class="hint">
          In this Safari, Print ignores the size of the paper and does not turn it for the wall. Press PDF,
          and print that.
        </p>
      )}
    </>
  );
}
