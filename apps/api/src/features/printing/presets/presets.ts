import { parseInput, Refusal } from '@deckwright/deck';
import { describeGame, readSets } from '@deckwright/games';
import { printOptionsSchema } from '@deckwright/layout';
import type { Prisma } from '../../../generated/prisma/client';
import type { Context } from '../../../platform/context/context';
import type { Viewer } from '../../../platform/context/viewer';
import type { Transaction } from '../../../platform/database/database';
import { nameSchema } from '../../../platform/graphql/names';
import { requireRole } from '../../access/school-policy';
import { withLockedSchool } from '../../schools/lock-school';
import { say } from '../messages';
import type { PrintPreset, PrintPresetInput } from './preset-types';

const MOST_OF_OWNER = 200;

const presetName = nameSchema(say.presetNameEmpty, say.presetNameTooLong, 100);
const presetNotFound = (): Refusal => new Refusal('NOT_FOUND', say.presetNotFound());

function visiblePresets(viewer: Viewer): Prisma.PrintPresetWhereInput {
  return { OR: [{ userId: viewer.id }, { schoolId: { in: Object.keys(viewer.roles) } }] };
}

/** Checked as a print would check it. Only what was chosen is kept, so the rest can suit each deck. */
function readChoices({ word }: Context, input: PrintPresetInput): Prisma.InputJsonObject {
  const print = {
    ...input.print,
    sheets: null,
    linkId: null,
    backOffsetX: null,
    backOffsetY: null,
  };
  describeGame(input.game, word);
  parseInput(printOptionsSchema, print);
  readSets(input.sets);
  const chosen = JSON.stringify({ ...input, print }, (_name, value: unknown) => value ?? undefined);
  return JSON.parse(chosen) as Prisma.InputJsonObject;
}

async function requireEditablePreset({ db, viewer }: Context, id: string): Promise<void> {
  const preset = await db.printPreset.findFirst({ where: { id, ...visiblePresets(viewer) } });
  if (!preset) throw presetNotFound();
  if (preset.schoolId !== null) requireRole(viewer, 'TEACHER', preset.schoolId);
}

export function listPresets({ db, viewer }: Context): Promise<PrintPreset[]> {
  return db.printPreset.findMany({ where: visiblePresets(viewer), orderBy: { name: 'asc' } });
}

export function createPreset(
  context: Context,
  schoolId: string | null,
  typedName: string,
  choices: PrintPresetInput,
): Promise<PrintPreset> {
  const owner = schoolId === null ? { userId: context.viewer.id } : { schoolId };
  async function create(tx: Transaction): Promise<PrintPreset> {
    const name = parseInput(presetName, typedName);
    const data = { ...owner, name, input: readChoices(context, choices) };
    if ((await tx.printPreset.count({ where: owner })) >= MOST_OF_OWNER) {
      throw new Refusal('LIMIT_EXCEEDED', say.tooManyPresets({ most: MOST_OF_OWNER }));
    }
    const [preset] = await tx.printPreset.createManyAndReturn({ data, skipDuplicates: true });
    if (!preset) throw new Refusal('CONFLICT', say.presetNameTaken({ name }));
    return preset;
  }
  return schoolId === null
    ? create(context.db)
    : withLockedSchool(context, 'TEACHER', schoolId, create);
}

export async function replacePreset(
  context: Context,
  id: string,
  choices: PrintPresetInput,
): Promise<PrintPreset> {
  await requireEditablePreset(context, id);
  const data = { input: readChoices(context, choices) };
  const [preset] = await context.db.printPreset.updateManyAndReturn({ where: { id }, data });
  if (!preset) throw presetNotFound();
  return preset;
}

export async function deletePreset(context: Context, id: string): Promise<string> {
  await requireEditablePreset(context, id);
  await context.db.printPreset.deleteMany({ where: { id } });
  return id;
}
