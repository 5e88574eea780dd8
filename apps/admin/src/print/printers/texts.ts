import { defineTexts } from '../../language/define-texts';

export const texts = defineTexts('print.printers', {
  forgetIt: 'Forget it',
  forget: '{owner, select, school {Forget for the whole school} other {Forget this printer}}',
  forgetQuestion:
    '{owner, select, school {Forget for the whole school?} other {Forget this printer?}}',
  forgetLoses:
    '{owner, select, school {Everyone in the school loses} other {You lose}} the offset of “<bdi>{name}</bdi>”. It takes a new test sheet to get it back.',
  adjustTitle: 'Adjust this printer',
  lineUp: 'Line up a printer',
  why: 'Most printers put the back of a sheet a millimetre or two away from its front, and always by the same amount. Measure it once, and every print makes up for it.',
  stepPrint: 'Print the test sheet',
  flip: 'How this printer does backs',
  stepRead: 'Hold it to the light',
  howToRead:
    'Look at the side with the two scales. The cross shows through from the front: read where it meets each scale, with the + or −.',
  x: 'X (right)',
  y: 'Y (down)',
  stepSave: 'Save it',
  name: 'Printer’s name',
  sampleName: 'Staff room copier',
  owner: 'For',
  onlyMe: 'Only me',
  save: 'Save printer',
  title: 'Paper and printer',
  paper: 'Paper',
  invitation: 'Do the backs not quite line up with the fronts? One test sheet fixes that.',
  adjust: 'Adjust',
  paperOn: '{paper}, {printer}',
  lineUpAnother: 'Line up another',
  thinPaper: '{advice} Use thin paper.',
  printTest: 'Print test sheet',
  downloadTest: 'Download test sheet',
  downloadTestAsPdf: 'Download test sheet as PDF',
  printer: 'Printer',
  anyPrinter: 'Any printer',
});
