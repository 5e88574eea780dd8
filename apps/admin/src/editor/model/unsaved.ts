import { settle } from './incoming';
import { arrange, placementsIn, type Placement } from './order';
import type { Details, Draft, WorkingCopy } from './working-copy';

/** The part of a working copy that only this browser has, as plain JSON. */
export interface Unsaved {
  details: Partial<Details>;
  drafts: [string, Draft][];
  placements: Placement[];
}

export function unsavedOf(copy: WorkingCopy): Unsaved {
  return {
    details: copy.draftDetails,
    drafts: [...copy.drafts],
    placements: placementsIn(copy.order, (id) => copy.drafts.has(id)),
  };
}

export function withUnsaved(copy: WorkingCopy, unsaved: Unsaved): WorkingCopy {
  return settle({
    ...copy,
    draftDetails: { ...copy.draftDetails, ...unsaved.details },
    drafts: new Map([...copy.drafts, ...unsaved.drafts]),
    order: arrange(copy.order, unsaved.placements),
  });
}
