import { SIDES } from '@deckwright/deck';
import { CircleHelp, Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFace } from '@/api/face';
import { sideBySide } from '@/language/formats';
import { languageName } from '@/language/language-names';
import { WordsView } from '@/ui/words/words-view';
import type { Languages, PreviewedCard } from './operations';
import styles from './preview-cards.module.css';
import { texts } from './texts';

type Face = PreviewedCard['front'];

interface PreviewCardsProps {
  name: string;
  showsName?: boolean;
  cards: PreviewedCard[];
  languages?: Languages;
  isCompact?: boolean;
}

export function PreviewCards(props: PreviewCardsProps): ReactNode {
  const { name, showsName, cards, languages, isCompact } = props;
  if (cards.length === 0) return null;
  const sides = SIDES.map((side) => ({
    side,
    language: languages?.[`${side}Language`] ?? undefined,
  }));
  return (
    <table className={styles.cards} aria-label={name} data-compact={isCompact}>
      {showsName && <caption>{name}</caption>}
      <thead>
        <tr>
          <th scope="col">{texts.row()}</th>
          {sides.map(({ side, language }) => (
            <th key={side} scope="col">
              {sideBySide(texts[side](), language && languageName(language))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cards.map((card, index) => (
          <tr key={index}>
            <th scope="row">
              {card.row}
              {card.isUnclear && <CircleHelp role="img" aria-label={texts.unclear()} />}
            </th>
            {sides.map(({ side, language }) => (
              <FaceCell
                key={side}
                face={card[side]}
                before={card.inDeck?.[side]}
                language={language}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const isEmpty = ({ text, hint, hasPicture }: Face): boolean => !text && !hint && !hasPicture;

interface FaceProps {
  face: Face;
  language: string | undefined;
}

function FaceCell({ face, before, language }: FaceProps & { before: Face | undefined }): ReactNode {
  if (!before || JSON.stringify(before) === JSON.stringify(face)) {
    return (
      <td data-blank={isEmpty(face)}>
        <FaceContent face={face} language={language} />
      </td>
    );
  }
  return (
    <td className={styles.changed}>
      <div>
        <del>
          <small>{texts.before()}</small>
          <FaceContent face={before} language={language} />
        </del>
        <ins>
          <small>{texts.after()}</small>
          <FaceContent face={face} language={language} />
        </ins>
      </div>
    </td>
  );
}

function FaceContent({ face, language }: FaceProps): ReactNode {
  const { text, html, hint, hasPicture, thumbnail } = face;
  if (isEmpty(face)) return <p className={styles.blank}>{texts.empty()}</p>;
  return (
    <>
      {thumbnail && <img src={thumbnail} alt={texts.picture()} loading="lazy" />}
      {hasPicture && !thumbnail && <Image role="img" aria-label={texts.picture()} />}
      {text && <WordsView words={toFace({ text, html })} lang={language} className={styles.text} />}
      {hint && (
        <p dir="auto" className={styles.hint}>
          {hint}
        </p>
      )}
    </>
  );
}
