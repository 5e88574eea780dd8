import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton, type ButtonProps } from '@/ui/button';
import { useChoices } from '../choices/choices';
import type { Change } from '../choices/input';
import { useRows } from '../parts/use-rows';

export interface Fix {
  label: string;
  input: unknown;
}

type Look = Pick<ButtonProps, 'size' | 'variant'>;

/** The API's one-click ways out of a refusal or a warning. `variant` is that of the first. */
export function FixButtons({ fixes, size, variant }: Look & { fixes?: Fix[] | null }): ReactNode {
  const { applyFix } = useChoices();
  return fixes?.map(({ label, input }, index) => (
    <Button
      key={label}
      size={size}
      variant={index === 0 ? variant : undefined}
      onPress={() => applyFix(input as Change)}
    >
      {label}
    </Button>
  ));
}

type EditorLinkProps = Look & {
  deckId?: string;
  cardId?: string;
  'aria-label'?: string;
  children: string;
};

/** Opens the editor, at a card if one is given, for those who may edit. */
export function EditorLink({ deckId, cardId, ...props }: EditorLinkProps): ReactNode {
  const { only, parts = [] } = useChoices().deck ?? {};
  const known = only ?? parts.find(({ id }) => id === deckId);
  const { rows } = useRows(!known && cardId !== undefined);
  const deck = known ?? rows?.find(({ id }) => id === cardId)?.deck;
  if (!deck?.viewerCanEdit) return null;
  const href = `/deck/?id=${deck.id}${cardId ? `&card=${cardId}` : ''}`;
  return <LinkButton href={href} icon={<Pencil />} {...props} />;
}
