import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatList, formatNumber } from '../../../i18n/intl';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { Contact } from '../../../rules/bodies';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { length } from '../../../rules/vector';
import type { Frame, TurnRecord } from '../../../sim/turn-record';
import { energyOf } from '../../../sim/turn-record';
import { LAB_KEYS } from '../../contracts/controls';
import type { LabWords } from '../../contracts/inspection';
import type { Scrubber } from './scrubber';
import { LabButton, MenuRow, Slider } from './widgets';

interface Props {
  readonly scrubber: Scrubber;
  readonly record: TurnRecord;
  readonly words: LabWords;
}

/** One mover in one tick. It has no speed or energy in a tick that it was not in. */
interface Sample {
  readonly speed?: number;
  readonly energy?: number;
  readonly contacts: readonly Contact[];
}

const PLOT = { width: 300, height: 84, marks: 8 };
const LINE_COLOURS = { speed: '#7fe9ff', energy: '#f3c878' };

/** A slider over the ticks of a turn, with one mover's speed, energy and contacts. */
export function ScrubView({ scrubber, record, words }: Props): JSX.Element {
  const frame = scrubber.frame.value;
  const mover = scrubber.mover.value;
  const last = record.frames.length - 1;
  const ids = useMemo(
    () => [...new Set(record.frames.flatMap(({ movers }) => movers.map(({ id }) => id)))],
    [record],
  );
  const samples = useMemo(() => record.frames.map((each) => sampleOf(each, mover)), [record, mover]);
  const { speed, energy } = samples[frame] ?? {};
  const met = samples.findLastIndex(({ contacts }, index) => index <= frame && contacts.length > 0);
  return (
    <>
      <div class="lab-bar">
        <LabButton label={t('A tick back')} hint={LAB_KEYS.tickBack} onPress={() => scrubber.seek(frame - 1)}>
          ‹
        </LabButton>
        <LabButton label={t('A tick on')} hint={LAB_KEYS.tickOn} onPress={() => scrubber.seek(frame + 1)}>
          ›
        </LabButton>
        <LabButton label={t('Back to play')} hint={t('Esc')} onPress={() => scrubber.close()} />
      </div>
      <Slider
        label={t('Tick of the turn')}
        range={{ min: 0, max: last, step: 1 }}
        value={frame}
        onChange={(to) => scrubber.seek(to)}
      />
      <Plot samples={samples} frame={frame} />
      <dl class="readings">
        <dt>{t('time-step|Tick')}</dt>
        <dd>
          {t('{tick} of {ticks}, at {seconds} s', {
            tick: frame + 1,
            ticks: last + 1,
            seconds: formatNumber((frame + 1) / TICKS_PER_SECOND, 2),
          })}
        </dd>
        <dt style={{ color: LINE_COLOURS.speed }}>━ {t('Speed')}</dt>
        <dd>
          {speed === undefined ? t('Not in flight') : t('{speed} px/tick', { speed: formatNumber(speed, 2) })}
        </dd>
        <dt style={{ color: LINE_COLOURS.energy }}>┅ {t('Energy')}</dt>
        <dd>
          {energy === undefined
            ? t('Not in flight')
            : t('{energy} px²/tick²', { energy: formatNumber(energy, 1) })}
        </dd>
        <dt>╵ {t('physics|Contact')}</dt>
        <dd>
          {met < 0
            ? t('contacts|None yet')
            : describeContacts(samples[met]?.contacts ?? [], frame - met, words)}
        </dd>
      </dl>
      {ids.length > 1 && (
        <MenuRow
          label={t(words.mover)}
          value={mover}
          options={ids.map((id, index) => [id, t(words.numberedMover(index + 1))])}
          onChange={(value) => Object.assign(scrubber.mover, { value })}
        />
      )}
    </>
  );
}

/** Speed and energy through the turn, each from 0 to its own highest, over a mark for each contact. */
function Plot({
  samples,
  frame,
}: {
  readonly samples: readonly Sample[];
  readonly frame: number;
}): JSX.Element {
  const across = (index: number): string =>
    ((PLOT.width * index) / Math.max(1, samples.length - 1)).toFixed(1);
  const curves = useMemo(() => {
    const curve = (key: 'speed' | 'energy'): string => {
      const highest = Math.max(...samples.map((sample) => sample[key] ?? 0)) || 1;
      const down = (value: number): string => (PLOT.height * (1 - (0.95 * value) / highest)).toFixed(1);
      const points = samples.flatMap(({ [key]: value }, index) =>
        value === undefined ? [] : `${across(index)} ${down(value)}`,
      );
      return points.length > 0 ? `M${points.join('L')}` : '';
    };
    const marks = samples.map(({ contacts }, index) =>
      contacts.length > 0 ? `M${across(index)} ${PLOT.height}v${PLOT.marks}` : '',
    );
    return { speed: curve('speed'), energy: curve('energy'), marks: marks.join('') };
  }, [samples]);
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${PLOT.width} ${PLOT.height + PLOT.marks}`}
      role="img"
      aria-label={t('Speed, energy and contacts through the turn')}
    >
      <path d={curves.speed} stroke={LINE_COLOURS.speed} />
      <path d={curves.energy} stroke={LINE_COLOURS.energy} stroke-dasharray="4 3" />
      <path d={curves.marks} stroke="#c9bde3" />
      <path d={`M${across(frame)} 0v${PLOT.height}`} stroke="#fff" />
    </svg>
  );
}

function sampleOf({ movers, contacts, pull }: Frame, id: number): Sample {
  const motion = movers.find((mover) => mover.id === id);
  return {
    speed: motion && length(motion.velocity),
    energy: motion && energyOf(motion, pull),
    contacts: contacts.filter(({ mover }) => mover === id),
  };
}

function describeContacts(met: readonly Contact[], ticksAgo: number, words: LabWords): string {
  const contacts = formatList(
    met.map((contact) => t(describeContact(contact, words))),
    'unit',
  );
  if (ticksAgo === 0) return t('{contacts}, this tick', { contacts });
  return t('{contacts}, {ticksAgo, plural, one {# tick} other {# ticks}} ago', { contacts, ticksAgo });
}

function describeContact(contact: Contact, words: LabWords): Translatable {
  if (contact.kind === 'touch') return words.touched(contact.sensor);
  if (contact.kind === 'exit') return msg('Left the field');
  const speed = formatNumber(contact.speed, 1);
  return contact.kind === 'wall'
    ? msg('Wall at {speed} px/tick', { speed })
    : words.struck(contact.solid, speed);
}
