import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('print.output', {
  verified: 'What was checked',
  oneSide: 'Print at 100%, on one side.',
  sheetsOf: '{count, plural, one {# sheet} other {# sheets}} of {paper}',
  cardsOfSize:
    '{count, plural, one {# card} other {# cards}}, {width, number, ::.#} × {height, number, ::.#} mm',
  drawing: 'Making the file… {progress, number, percent}',
  frame: 'The PDF to print',
  pdf: 'PDF',
  otherFiles: 'Other files',
  keyUse: 'For you, as a PDF of its own',
  pngUse: 'One picture for each side, at 300 DPI, in a zip',
  downloadPng: 'Download PNG pictures',
  cancelled: 'Cancelled. Nothing was printed.',
  print: 'Print',
  downloadPdf: 'Download PDF',
  ready: 'Ready, and checked',
  openPdf: 'Open PDF',
  dismiss: 'Dismiss',
  waiting: 'Waiting its turn…',
  cancel: 'Cancel',
});
