import { FaceWords } from './face-words';
import { graphql } from './graphql';

/** For `FaceView`. */
export const ShownFace = graphql(
  `
    fragment ShownFace on Face {
      ...FaceWords
      picture {
        url
      }
    }
  `,
  [FaceWords],
);

export const ShownCard = graphql(
  `
    fragment ShownCard on CardSnapshot {
      front {
        ...ShownFace
      }
      back {
        ...ShownFace
      }
    }
  `,
  [ShownFace],
);

/** For `FittedFace`. */
export const SizedFace = graphql(
  `
    fragment SizedFace on Face {
      ...FaceWords
      picture {
        id
        width
        height
      }
    }
  `,
  [FaceWords],
);
