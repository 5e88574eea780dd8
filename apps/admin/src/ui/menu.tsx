import { useRef, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './menu.module.css';

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactNode;
  children: ReactNode;
}

/** A menu opens as the button goes down, perhaps under the pointer. That click's end must choose nothing. */
function Items({ children }: { children: ReactNode }): ReactNode {
  const wasPressed = useRef(false);
  return (
    <Aria.Menu
      className={styles.list}
      onPointerDownCapture={() => (wasPressed.current = true)}
      onPointerUpCapture={(event) => wasPressed.current || event.stopPropagation()}
    >
      {children}
    </Aria.Menu>
  );
}

export function Menu({ trigger, children }: MenuProps): ReactNode {
  return (
    <Aria.MenuTrigger>
      {trigger}
      <Aria.Popover placement="bottom end" offset={4} className={styles.popover}>
        <Items>{children}</Items>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

interface MenuItemProps extends Omit<Aria.MenuItemProps, 'children' | 'className'> {
  icon?: ReactNode;
  description?: string;
  shortcut?: string;
  isDanger?: boolean;
  children: string;
}

/** Takes `onAction`, or `href` for a link. */
export function MenuItem({
  icon,
  description,
  shortcut,
  isDanger,
  children,
  ...props
}: MenuItemProps): ReactNode {
  return (
    <Aria.MenuItem textValue={children} {...props} className={styles.item} data-danger={isDanger}>
      {icon}
      <span className={styles.words}>
        <Aria.Text slot="label">{children}</Aria.Text>
        {description && <Aria.Text slot="description">{description}</Aria.Text>}
      </span>
      {shortcut && <Aria.Keyboard>{shortcut}</Aria.Keyboard>}
    </Aria.MenuItem>
  );
}

export function MenuSeparator(): ReactNode {
  return <Aria.Separator className={styles.separator} />;
}
