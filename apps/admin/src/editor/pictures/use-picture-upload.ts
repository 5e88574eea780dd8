import { useEffect, useState } from 'react';
import { hasCode, UNREACHABLE } from '@/api/api-error';
import { uploadFile } from '@/api/client';
import { toast } from '@/ui/toast';
import { useEditor } from '../editor-context';
import type { Side } from '../model/card';
import { fillDown, type Patch } from '../model/commands';

/** Puts a picture on each card, from this one down. */
export type AddPictures = (files: File[], id: string, side: Side) => void;

export function usePictureUpload(): { addPictures: AddPictures; isUploading: boolean } {
  const { session } = useEditor();
  const [underWay, setUnderWay] = useState(0);
  const isUploading = underWay > 0;

  useEffect(() => {
    if (!isUploading) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isUploading]);

  const addPictures = async (files: File[], id: string, side: Side): Promise<void> => {
    setUnderWay((uploads) => uploads + 1);
    const patches: Patch[] = [];
    for (const file of files) {
      try {
        const { id: pictureId, url } = await uploadFile(file);
        if (url) patches.push({ [side]: { picture: { id: pictureId, url } } });
        else
          toast(
            `“${file.name}” is not a picture. For a list, use “Add cards from a list or file” in the deck’s menu.`,
          );
      } catch (error) {
        if (!hasCode(error, UNREACHABLE, 'UNAUTHENTICATED')) {
          toast(`“${file.name}” was not added. ${(error as Error).message}`);
          continue;
        }
        toast(`No picture was added. ${error.message}`, {
          label: 'Try again',
          onPress: () => addPictures(files, id, side),
        });
        patches.length = 0;
        break;
      }
    }
    if (patches.length > 0) session.change(fillDown(session.copy, id, patches));
    setUnderWay((uploads) => uploads - 1);
  };

  return { addPictures, isUploading };
}
