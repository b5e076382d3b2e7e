import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Interlude } from '../game';
import { shareRun } from '../replays/load';
import type { Shell } from '../shell';
import { Button } from './buttons';
import { Figure, formatNumber } from './figure';
import { Screen, type ShellProps } from './screen';

/** The board-cleared, won and lost screens. */
export function InterludeScreen({
  shell,
  interlude,
}: ShellProps & { readonly interlude: Interlude }): JSX.Element {
  const { kind, heading, message, figures } = interlude;
  const isOver = kind !== 'summary';
  const badges = [
    ...(shell.stage.readings.isRanked.value ? [] : ['Unranked']),
    ...(shell.runs.isNewBest.value ? ['A new best score'] : []),
    ...(isOver ? verdict(shell) : []),
  ];
  const summary = [
    `${heading}.`,
    message,
    ...figures.map(({ label, value }) => `${label}: ${value}.`),
    ...badges,
  ].join(' ');
  useLayoutEffect(() => {
    shell.announcement.value = summary;
  }, [summary]);
  const secondChances =
    kind === 'lost'
      ? shell.stage.readings.aids.value.filter((aid) => aid.isSecondChance && aid.isEnabled)
      : [];
  return (
    <Screen kind={kind} heading={heading}>
      <p>{message}</p>
      <div class="figures">
        {figures.map((readout) => (
          <Figure key={readout.label} readout={readout} fromZero />
        ))}
      </div>
      {badges.length > 0 && (
        <div class="actions">
          {badges.map((badge) => (
            <span key={badge} class="badge large">
              {badge}
            </span>
          ))}
        </div>
      )}
      <div class="actions">
        <Button main onPress={() => (isOver ? shell.runs.restart() : shell.stage.proceed())}>
          {isOver ? 'Play again' : 'Next board'}
        </Button>
        {isOver && <Button onPress={() => shareRun(shell)}>Replay and share</Button>}
      </div>
      {isOver && (
        <div class="actions quiet">
          {secondChances.map(({ label }) => (
            <Button key={label} onPress={() => shell.stage.useAid(label)}>
              {label}
            </Button>
          ))}
          <Button onPress={() => shell.runs.showTitle()}>Title screen</Button>
        </div>
      )}
    </Screen>
  );
}

/** How the run did against its challenge, if it had one. */
function verdict({ runs: { rival }, stage: { match } }: Shell): string[] {
  if (!rival.value) return [];
  const lead = match.value.run.state.score - rival.value.result.score;
  if (lead === 0) return ['Level with the challenge'];
  return [
    lead > 0 ? `Challenge beaten by ${formatNumber(lead)}` : `${formatNumber(-lead)} short of the challenge`,
  ];
}
