import type { ReactNode } from 'react';
import type { Preview } from './operations';
import styles from './preview-cards.module.css';

export function PreviewCards({ cards }: { cards: Preview['cards'] }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <table className={styles.cards} aria-label="The first cards">
      <thead>
        <tr>
          <th scope="col">Row</th>
          <th scope="col">Front</th>
          <th scope="col">Back</th>
        </tr>
      </thead>
      <tbody>
        {cards.map(({ row, front, back }, index) => (
          <tr key={index}>
            <th scope="row">{row}</th>
            <Face {...front} />
            <Face {...back} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Face({ text, hint, thumbnail }: Preview['cards'][number]['front']): ReactNode {
  if (!text && !hint && !thumbnail) return <td className={styles.blank}>Empty</td>;
  return (
    <td>
      {thumbnail && <img src={thumbnail} alt="Picture" />}
      {text && <p dir="auto">{text}</p>}
      {hint && (
        <p dir="auto" className={styles.hint}>
          {hint}
        </p>
      )}
    </td>
  );
}
