import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { adventureBoards, powersAt } from '../../../../formats/shadow-bounce/adventure-boards';
import { msg } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { powerById } from '../../../../rules/shadow-bounce/powers';
import type { ProgressionHost } from '../../../contracts/page-game';
import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { ChoiceRow } from '../../../ui/setting-rows';
import { DailyButton } from '../daily-button';
import { TrickRow } from '../tricks/trick-row';
import './map.css';
import { isUnderWay, type MapChoice, modeOf, playFromMap } from './map-choice';
import { ScenePicture } from './scene-picture';
import { frontier, isOpen, STARS, starTrophy } from './stars';
import { Tile } from './tile';
import { WORLDS } from './worlds';

const COMPANIES = [
  ['alone', msg('Alone')],
  ['friend', msg('Duel a friend')],
  ['bot', msg('Duel the bot')],
] as const;

/** The choices last from one visit to the map to the next. */
const company = signal<MapChoice['company']>('alone');
const power = signal<string | null>(null);

/** Adventure's worlds, a way to the daily, and the choice of power and of company. */
export function MapScreen({ host }: { readonly host: ProgressionHost }): JSX.Element {
  const boards = adventureBoards();
  const trophies = host.trophies();
  const reached = frontier(boards, trophies);
  const stars = boards.flatMap((board) => STARS.filter((star) => starTrophy(board, star) in trophies)).length;
  const choice = { company: company.value, power: power.value };
  const saved = host.savedRun(modeOf(choice));
  const underWay = boards.findIndex(
    (board, index) => isOpen(boards, index, trophies) && isUnderWay(saved, choice, board),
  );
  const worlds = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => worlds.current?.querySelector('.main')?.scrollIntoView({ block: 'center' }), []);
  return (
    <Screen kind="map" heading={t('Adventure')}>
      <div class="actions">
        <span class="badge large">
          ★ {t('{count} of {total}', { count: stars, total: STARS.length * boards.length })}
        </span>
        <DailyButton host={host} />
        <Button onPress={() => host.back()}>{t('Back')}</Button>
      </div>
      <Choices powers={powersAt(reached)} />
      <div class="worlds" ref={worlds}>
        {WORLDS.map(({ name, idea, scene }, world) => (
          <section key={scene} data-world={world}>
            <ScenePicture scene={scene} />
            <h2>
              {t(name)} <small>{t(idea)}</small>
            </h2>
            {boards.map(
              (board, index) =>
                board.world === world && (
                  <Tile
                    key={board.name}
                    board={board}
                    trophies={trophies}
                    isLocked={!isOpen(boards, index, trophies)}
                    isUnderWay={index === underWay}
                    isMain={index === (underWay >= 0 ? underWay : reached)}
                    onPress={() => playFromMap(host, choice, board)}
                  />
                ),
            )}
            <TrickRow host={host} world={world} />
          </section>
        ))}
      </div>
    </Screen>
  );
}

function Choices({ powers }: { readonly powers: readonly string[] }): JSX.Element {
  return (
    <div class="settings">
      <ChoiceRow
        label={t('Players')}
        options={COMPANIES.map(([value, label]) => [value, t(label)] as const)}
        value={company.value}
        onChange={(value) => Object.assign(company, { value })}
      />
      {powers.length > 1 && (
        <ChoiceRow
          label={t('Power')}
          options={[
            [null, t("The board's own")],
            ...powers.map((each) => [each, t(powerById(each).name)] as const),
          ]}
          value={power.value}
          onChange={(value) => Object.assign(power, { value })}
        />
      )}
      {power.value && (
        <p>
          {t('{label}: {value}.', {
            label: powerById(power.value).name,
            value: powerById(power.value).description,
          })}
        </p>
      )}
    </div>
  );
}
