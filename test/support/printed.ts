// What a reader sees of each format, as plain text.
import readWorkbook from 'read-excel-file/node';
import { pdfPages } from './files.js';

const htmlText = (page) =>
  page
    .replace(
      /<head>[^]*<\/head>|<svg class="narrow".*?<\/svg>|<label.*?<\/label>|<style>[^]*?<\/style>|<!doctype html>|\n/g,
      '',
    )
    .replace(/<mark class="won"[^>]*>(\d+)/g, '$1◄')
    .replace(/<i class="split"[^>]*>(.)/g, '($1)')
    .replace(/<\/(?:td|th|text)>/g, ' | ')
    .replace(/<\/span>|<\/dt>|<\/bdi>(?=<span)/g, ' ')
    .replace(/<\/(?:tr|h\d|p|svg|li|dd)>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/[ |]+$/gm, '');

const pdfText = async (bytes) => (await pdfPages(bytes)).join('\n- - - - - - - -\n');

const workbookText = async (bytes) =>
  (await readWorkbook(bytes))
    .flatMap(({ sheet, data }) => [`[${sheet}]`, ...data.map((row) => row.join(' | ').replace(/[ |]+$/, ''))])
    .join('\n');

const READERS = { html: (bytes) => htmlText(String(bytes)), pdf: pdfText, xlsx: workbookText };

export const printedText = async (bytes, format) => (READERS[format] ?? String)(bytes);
