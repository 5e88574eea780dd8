export type WarningCode =
  | 'TEXT_TRUNCATED'
  | 'TEXT_SMALL'
  | 'PICTURE_LOW_RESOLUTION'
  | 'CARDS_LEFT_OUT'
  | 'LOOK_ALIKE'
  | 'MANY_TIES';

/** Something that prints, but that a teacher should know before the lesson. */
export interface Warning {
  code: WarningCode;
  message: string;
  cardIds: string[];
}
