import { graphql } from './graphql';

/** All of a face but its picture, of which each screen needs other parts. */
export const FaceWords = graphql(`
  fragment FaceWords on Face {
    text
    html
    hint
    pictureNotes {
      description
      credit
    }
  }
`);
