import type { JSX } from 'preact';
import { formatNumber } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { familyStyle, Token } from './upgrade-parts';
import './field-overlay.css';

/** An offer in a replay, and what the player took once that is known. */
export interface PastOffer {
  readonly upgrades: readonly string[];
  readonly picked: string | undefined;
}

interface ShotFigures {
  readonly points: number;
  readonly multiplier: number;
  readonly worth: number;
  /** The worth that wins a shot back. */
  readonly target: number;
  readonly isWonBack: boolean;
}

interface Props {
  readonly held: readonly (Held & { readonly acts: number })[];
  readonly shot: ShotFigures;
  readonly twist: string | undefined;
  readonly pastOffer: PastOffer | undefined;
}

/** The upgrades in hand and the worth of the shot, on either side of the launcher. */
export function FieldOverlay({ held, shot, twist, pastOffer }: Props): JSX.Element {
  return (
    <>
      <div class="night-band">
        <div class="tray">
          {held.map(({ id, stacks, acts }) => (
            // Each act makes a new element, whose animation starts afresh.
            <Token key={`${id} ${stacks} ${acts}`} id={id} stacks={stacks} />
          ))}
          {twist && <span class="twist-name">{twist}</span>}
        </div>
        <ShotMeter {...shot} />
      </div>
      {pastOffer && <ReplayedOffer {...pastOffer} />}
    </>
  );
}

function ShotMeter({ points, multiplier, worth, target, isWonBack }: ShotFigures): JSX.Element {
  const share = Math.min(1, worth / target);
  return (
    <div class="shot-meter" style={{ '--filled': `${share * 100}%` }}>
      <span>
        {formatNumber(points)} <b>× {multiplier}</b>
      </span>
      <small>{isWonBack ? t('Shot won back') : t('{points, number} wins a shot', { points: target })}</small>
    </div>
  );
}

function ReplayedOffer({ upgrades, picked }: PastOffer): JSX.Element {
  return (
    <ul class="past-offer" aria-label={t('The offer')}>
      {upgrades.map((id) => (
        <li key={id} style={familyStyle(upgradeById(id).family)} data-picked={picked && id === picked}>
          <Token id={id} />
          {t(upgradeById(id).name)}
          <small>{id === picked && t('Picked')}</small>
        </li>
      ))}
    </ul>
  );
}
