import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { msg, type Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { fetched } from '../services/fetched';
import { QUIET_MILLISECONDS } from '../services/tasks';
import type { Parts } from '../session/parts';
import { TaskScreen } from './task-screen';

type MenuComponent = (parts: Parts) => JSX.Element;

/** A menu that is fetched when it is first opened. It covers the field at once, and closes with a notice if it cannot be had. */
export function onDemand(name: Translatable, load: (parts: Parts) => Promise<MenuComponent>): MenuComponent {
  const loaded = signal<MenuComponent | undefined>(undefined);
  function Loading(parts: Parts): JSX.Element {
    const { screens, notices } = parts;
    const [isSlow, setIsSlow] = useState(false);
    useLayoutEffect(() => {
      const menu = screens.menu.peek();
      const timer = setTimeout(() => setIsSlow(true), QUIET_MILLISECONDS);
      const loading = notices.attempt('menu', msg('{name} did not open', { name }), () =>
        fetched(load(parts)),
      );
      void loading.then((component) => {
        if (component) loaded.value ??= component;
        else if (screens.menu.peek() === menu) screens.back();
      });
      return () => clearTimeout(timer);
    }, []);
    const task = { heading: t('Opening {name}', { name }), cancel: () => screens.back() };
    return isSlow ? <TaskScreen task={task} /> : <div class="screen" />;
  }
  return (parts) => {
    const Shown = loaded.value ?? Loading;
    return <Shown {...parts} />;
  };
}
