import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatList } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Command } from '../../../../rules/shadow-bounce/messages';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { FAMILY_NAMES } from '../../../../rules/shadow-bounce/night/upgrades/upgrade';
import type { ChoiceHost } from '../../../contracts/hud';
import { isTextBox } from '../../../input/keys';
import { CHOICE_LOCK_MILLISECONDS } from '../../../session/press-guard';
import { asSentences, joinSentences } from '../../../text/words';
import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { useScanning } from '../../../ui/use-scanning';
import { familyStyle, Token } from './upgrade-parts';
import './offer.css';

interface Props {
  readonly upgrades: readonly string[];
  /** Those that the player has never been offered before. */
  readonly unmet: readonly string[];
  readonly held: readonly Held[];
  readonly rerolls: number;
  readonly cleared: string;
  readonly earned: readonly string[];
  /** The next board's. */
  readonly twist: string | undefined;
  readonly host: ChoiceHost;
}

interface CardProps extends Held {
  readonly place: number;
  /** The key that picks it, unless the player has given that another use. */
  readonly digit: string | undefined;
  readonly isNew: boolean;
  readonly onPress: () => void;
}

/** By position, so that a layout whose digits need Shift does without it. */
const DIGIT_CODE = /^(?:Digit|Numpad)(\d)$/;

/** The choice of an upgrade, after a board. */
export function OfferScreen({
  upgrades,
  unmet,
  held,
  rerolls,
  cleared,
  earned,
  twist,
  host,
}: Props): JSX.Element {
  const send = (command: Command): void => host.send(command);
  const pick = (upgrade: string | undefined): void => {
    if (upgrade) send({ type: 'pick-upgrade', upgrade });
  };
  const canReroll = rerolls > 0;
  const warning = twist && t("Next hour's twist: {twist}", { twist });
  const names = formatList(
    upgrades.map((id) => t(upgradeById(id).name)),
    'unit',
  );
  const spoken = joinSentences(
    asSentences(cleared, ...earned),
    warning,
    t('Pick one of {upgrades}.', { upgrades: names }),
  );
  useLayoutEffect(() => host.announce(spoken), [spoken]);
  useScanning(host.isOneSwitch);
  useDigitKeys((digit) => pick(upgrades[digit - 1]));
  return (
    <Screen kind="offer" heading={t('Pick an upgrade')}>
      <div class="offer-notes">
        <p>{cleared}</p>
        {earned.map((words) => (
          <span key={words} class="badge">
            {words}
          </span>
        ))}
      </div>
      <div
        class="cards"
        data-scanning={host.isOneSwitch}
        style={{ '--lock-time': `${CHOICE_LOCK_MILLISECONDS}ms` }}
      >
        {upgrades.map((id, place) => (
          <Card
            key={id}
            id={id}
            place={place}
            digit={freeDigit(place + 1, host)}
            stacks={held.find((each) => each.id === id)?.stacks ?? 0}
            isNew={unmet.includes(id)}
            onPress={() => pick(id)}
          />
        ))}
      </div>
      {warning && <p class="twist">{warning}</p>}
      {(canReroll || held.length > 0) && (
        <div class="actions" data-scanning={host.isOneSwitch}>
          {canReroll && (
            <Button onPress={() => send({ type: 'reroll-offer' })}>
              {t('Fresh offer ({offers})', { offers: rerolls })}
            </Button>
          )}
          {held.length > 0 && (
            <Button onPress={() => host.openInventory()}>
              {t('Your upgrades')}{' '}
              <span class="tray">
                {held.map((each) => (
                  <Token key={each.id} {...each} />
                ))}
              </span>
            </Button>
          )}
        </div>
      )}
    </Screen>
  );
}

function Card({ id, stacks, place, digit, isNew, onPress }: CardProps): JSX.Element {
  const { name, family, sentence, again, mostStacks } = upgradeById(id);
  return (
    <button
      type="button"
      class={place === 0 ? 'card main' : 'card'}
      style={{ ...familyStyle(family), '--place': place }}
      aria-keyshortcuts={digit}
      onClick={onPress}
    >
      <Token id={id} />
      <strong>{t(name)}</strong>{' '}
      <span class="family">
        {t(FAMILY_NAMES[family])} {isNew && <mark>{t('upgrade|New')}</mark>}
      </span>{' '}
      <span class="sentence">{t(sentence)}</span>{' '}
      {again && stacks > 0 && (
        <em>
          {t('You hold {stacks} of {most}. Another: {effect}.', { stacks, most: mostStacks, effect: again })}
        </em>
      )}
      {digit && (
        <span aria-hidden="true" class="digit">
          {digit}
        </span>
      )}
    </button>
  );
}

function freeDigit(digit: number, host: ChoiceHost): string | undefined {
  const character = String(digit);
  return host.isKeyTaken({ code: `Digit${digit}`, character }) ? undefined : character;
}

function useDigitKeys(onDigit: (digit: number) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { code, key, repeat, ctrlKey, metaKey, altKey, target } = event;
      // A digit that the player has bound to a shortcut has been used already.
      if (event.defaultPrevented) return;
      // With Num Lock off, the pad's digits are arrows.
      const digit = key.length === 1 && DIGIT_CODE.exec(code)?.[1];
      if (digit && !(repeat || ctrlKey || metaKey || altKey || isTextBox(target))) onDigit(Number(digit));
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [onDigit]);
}
