import {
  Braces,
  ChevronDown,
  CircleHelp,
  LogOut,
  School,
  UserRound,
  UserRoundCog,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { Avatar } from '@/ui/avatar';
import { Button, LinkButton } from '@/ui/button';
import { Logo } from '@/ui/logo';
import { Menu, MenuItem, MenuSeparator } from '@/ui/menu';
import { useSignOut } from '@/viewer/sign-out';
import { useViewer } from '@/viewer/viewer';
import styles from './shell.module.css';
import { texts } from './texts';

export function Header(): ReactNode {
  const viewer = useViewer();
  const signOut = useSignOut(viewer.id);
  return (
    <header className={styles.header}>
      <Link href="/" aria-label={texts.deckwrightLibrary()} className={styles.home}>
        <Logo />
      </Link>
      <LinkButton variant="quiet" href="/help/" icon={<CircleHelp />}>
        {texts.help()}
      </LinkButton>
      <Menu
        trigger={
          <Button
            variant="quiet"
            aria-label={texts.accountMenu({ name: viewer.name })}
            className={styles.account}
          >
            <Avatar name={viewer.name} />
            <bdi className={styles.name}>{viewer.name}</bdi>
            <ChevronDown />
          </Button>
        }
      >
        <MenuItem href="/schools/" icon={<School />}>
          {texts.schools()}
        </MenuItem>
        <MenuItem href="/account/" icon={<UserRound />}>
          {texts.account()}
        </MenuItem>
        {viewer.isOperator && (
          <MenuItem href="/installation/" icon={<UserRoundCog />}>
            {texts.thisInstallation()}
          </MenuItem>
        )}
        <MenuItem href="/explorer/" icon={<Braces />}>
          {texts.apiExplorer()}
        </MenuItem>
        <MenuSeparator />
        <MenuItem onAction={signOut.start} icon={<LogOut />}>
          {texts.signOut()}
        </MenuItem>
      </Menu>
      {signOut.question}
    </header>
  );
}
