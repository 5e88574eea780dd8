import { printOptionsSchema } from '@deckwright/layout';
import { requireRole } from '../access/school-policy';
import type { Viewer } from '../access/viewer';
import { notFound, parseInput } from '../failure';
import type { Prisma } from '../generated/prisma/client';
import type { Context } from '../graphql/context';
import { nameSchema } from '../names';
import type { Printer, PrinterInput } from './printer-types';

function visiblePrinters(viewer: Viewer): Prisma.PrinterWhereInput {
  return { OR: [{ userId: viewer.id }, { schoolId: { in: Object.keys(viewer.roles) } }] };
}

function readPrinter({ name, ...offsets }: PrinterInput): PrinterInput {
  const { backOffsetX, backOffsetY } = parseInput(printOptionsSchema, offsets);
  return {
    name: parseInput(nameSchema("The printer's name", 100), name),
    backOffsetX,
    backOffsetY,
  };
}

async function requireEditablePrinter({ db, viewer }: Context, id: string): Promise<void> {
  const printer = await db.printer.findFirst({ where: { id, ...visiblePrinters(viewer) } });
  if (!printer) throw notFound('printer');
  if (printer.schoolId !== null) requireRole(viewer, 'TEACHER', printer.schoolId);
}

export function listPrinters({ db, viewer }: Context): Promise<Printer[]> {
  return db.printer.findMany({ where: visiblePrinters(viewer), orderBy: { name: 'asc' } });
}

export function createPrinter(
  { db, viewer }: Context,
  schoolId: string | null,
  input: PrinterInput,
): Promise<Printer> {
  if (schoolId !== null) requireRole(viewer, 'TEACHER', schoolId);
  const owner = schoolId === null ? { userId: viewer.id } : { schoolId };
  return db.printer.create({ data: { ...readPrinter(input), ...owner } });
}

export async function updatePrinter(
  context: Context,
  id: string,
  input: PrinterInput,
): Promise<Printer> {
  await requireEditablePrinter(context, id);
  return context.db.printer.update({ where: { id }, data: readPrinter(input) });
}

export async function deletePrinter(context: Context, id: string): Promise<string> {
  await requireEditablePrinter(context, id);
  await context.db.printer.deleteMany({ where: { id } });
  return id;
}
