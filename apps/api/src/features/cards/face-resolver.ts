import { htmlOf } from '@deckwright/deck';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { loadPicture, Picture } from '../uploads/picture-type';
import { Face } from './card-types';

@Resolver(() => Face)
export class FaceResolver {
  @FieldResolver(() => String)
  text(@Root() face: Face): string | null {
    return face.text || null;
  }

  @FieldResolver(() => String)
  html(@Root() face: Face): string | null {
    return htmlOf(face) || null;
  }

  @FieldResolver(() => String)
  hint(@Root() face: Face): string | null {
    return face.hint || null;
  }

  @FieldResolver(() => Picture, { nullable: true, description: 'Printed above the text.' })
  picture(@Root() face: Face, @Ctx() context: Context): Promise<Picture | null> | Picture | null {
    return face.pictureId === null
      ? (face.linkedPicture ?? null)
      : loadPicture(context, face.pictureId);
  }
}
