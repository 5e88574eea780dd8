import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import styles from './format-bar.module.css';
import { texts } from './texts';

/** Something that can be done with just what is selected now. */
export interface Offer {
  label: string;
  take(): void;
}

/** Buttons where there is room for them, and on a phone a menu. */
export function Offers({ offers, refocus }: { offers: Offer[]; refocus(): void }): ReactNode {
  if (offers.length === 0) return null;
  const trigger = (
    <IconButton
      size="small"
      variant="secondary"
      label={texts.offers()}
      icon={<Ellipsis />}
      className={styles.offerMenu}
    />
  );
  return (
    <>
      <div className={styles.offers}>
        {offers.map(({ label, take }) => (
          <Button
            key={label}
            size="small"
            preventFocusOnPress
            onPress={() => {
              take();
              refocus();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <Menu trigger={trigger}>
        {offers.map(({ label, take }) => (
          <MenuItem
            key={label}
            onAction={() => {
              take();
              // An open menu holds the focus.
              requestAnimationFrame(refocus);
            }}
          >
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
