import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context/context';
import { Allow } from '../../../platform/graphql/allow';
import { IdArg, OptionalIdArg } from '../../../platform/graphql/id-arg';
import { PrintPreset, PrintPresetInput } from './preset-types';
import { createPreset, deletePreset, listPresets, replacePreset } from './presets';

@Resolver()
export class PresetResolver {
  @Allow('signedIn')
  @Query(() => [PrintPreset], {
    description: "The viewer's own saved print choices, and those of their schools.",
  })
  printPresets(@Ctx() context: Context): Promise<PrintPreset[]> {
    return listPresets(context);
  }

  @Allow('signedIn')
  @Mutation(() => PrintPreset, {
    description:
      'Saves print choices for a school or, without one, for the viewer. A name that is taken there is a CONFLICT.',
  })
  printPresetCreate(
    @Ctx() context: Context,
    @OptionalIdArg('schoolId') schoolId: string | null,
    @Arg('name', () => String) name: string,
    @Arg('input', () => PrintPresetInput) input: PrintPresetInput,
  ): Promise<PrintPreset> {
    return createPreset(context, schoolId, name, input);
  }

  @Allow('signedIn')
  @Mutation(() => PrintPreset, { description: 'Puts other choices under the same name.' })
  printPresetReplace(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('input', () => PrintPresetInput) input: PrintPresetInput,
  ): Promise<PrintPreset> {
    return replacePreset(context, id, input);
  }

  @Allow('signedIn')
  @Mutation(() => ID, { description: 'Deletes saved print choices.' })
  printPresetDelete(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return deletePreset(context, id);
  }
}
