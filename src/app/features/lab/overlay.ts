import { svgPath } from '../../../formats/svg-path';
import { formatNumber } from '../../../i18n/intl';
import { currentLanguage } from '../../../i18n/language';
import { msg } from '../../../i18n/translatable';
import { createSketch } from '../../../render/atlas';
import type { Framing } from '../../../render/painter';
import type { Bodies } from '../../../rules/bodies';
import { allCords } from '../../../rules/cords';
import { FIELD } from '../../../rules/field';
import type { Placed } from '../../../rules/shapes';
import { addScaled, type Vector } from '../../../rules/vector';
import type { Trace } from '../../../sim/trace';
import type { TurnRecord } from '../../../sim/turn-record';
import type { Inspection } from '../../contracts/inspection';
import type { Subject } from './subject';

/** What the overlay can show, with the label of each switch. */
export const OVERLAY_PARTS = [
  ['bodies', msg('physics|Bodies')],
  ['contacts', msg('physics|Contacts')],
  ['normals', msg('physics|Normals')],
  ['velocities', msg('Velocities')],
  ['path', msg('Predicted path')],
] as const;

/** What there is to draw over the field. */
interface Drawing {
  readonly subject: Subject | null;
  readonly trace: Trace | null;
  readonly ghost: Trace | null;
  readonly record: TurnRecord | null;
}

/** The colours of a pinned shot's path, and of its path before the latest change. */
export const PATH_COLOURS = { now: '#7fe9ff', before: '#ff9ad5' } as const;

const TAKEN_RADIUS = 20;
/** The least height of a time's digits, in CSS pixels and in the field's. */
const LABEL_SIZE = { page: 10, field: 15 };
const NORMAL_LENGTH = 32;
const CONTACT_RADIUS = 3;
/** A velocity is drawn as the distance that it covers in this many ticks. */
const VELOCITY_TICKS = 6;

/** Draws what physics sees over the picture, on a 2D canvas of its own, so that it adds no draw call. */
export class DebugOverlay {
  readonly shown = { bodies: false, contacts: false, normals: false, velocities: false, path: false };
  private readonly sketch = createSketch(1, 1);

  /** What is on the canvas, so that a picture that stands still is drawn once. */
  private drawn: readonly unknown[] = [];

  constructor(private readonly picture: HTMLCanvasElement) {
    this.sketch.canvas.className = 'overlay';
  }

  /** Draws the paths, and the parts that are switched on. */
  draw({ subject, trace, ghost, record }: Drawing, { centre, zoom }: Framing): void {
    const { sketch, picture } = this;
    const live = Object.values(this.shown).includes(true) ? subject : null;
    if (!live && !trace && !record) {
      this.hide();
      return;
    }
    const { clientWidth, clientHeight } = picture;
    const key = [trace, ghost, record, centre.x, centre.y, zoom, clientWidth, currentLanguage(), live && {}];
    if (sketch.canvas.isConnected && key.every((part, index) => part === this.drawn[index])) return;
    this.drawn = key;
    if (!sketch.canvas.isConnected) picture.after(sketch.canvas);
    // Setting the size also clears the canvas.
    const { width, height } = Object.assign(sketch.canvas, {
      width: clientWidth * devicePixelRatio,
      height: clientHeight * devicePixelRatio,
    });
    const scale = (zoom * width) / FIELD.width;
    const pagePixel = devicePixelRatio / scale;
    sketch.setTransform(scale, 0, 0, scale, width / 2 - centre.x * scale, height / 2 - centre.y * scale);
    sketch.lineWidth = Math.max(1.5, pagePixel);
    if (live) this.drawParts(live);
    if (record) this.lines('#ffffff88', record.paths);
    sketch.lineWidth *= 1.5;
    if (trace) this.drawTraces(trace, ghost, Math.max(LABEL_SIZE.field, LABEL_SIZE.page * pagePixel));
  }

  /** The ghost is dashed, so that it differs by more than its colour. */
  private drawTraces({ paths, taken }: Trace, ghost: Trace | null, labelSize: number): void {
    const { sketch } = this;
    sketch.setLineDash([7, 7]);
    this.lines(`${PATH_COLOURS.before}b0`, ghost?.paths ?? []);
    sketch.setLineDash([]);
    this.lines(PATH_COLOURS.now, paths);
    const shape = { kind: 'circle', radius: TAKEN_RADIUS } as const;
    this.outlines(
      PATH_COLOURS.now,
      taken.map(({ at }) => ({ at, shape })),
    );
    Object.assign(sketch, {
      font: `bold ${labelSize}px sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    Object.assign(sketch, {
      fillStyle: '#fff',
      strokeStyle: '#000',
      lineWidth: labelSize / 4,
      lineJoin: 'round',
    });
    for (const { at, seconds } of taken) {
      const time = formatNumber(seconds, 1);
      sketch.strokeText(time, at.x, at.y);
      sketch.fillText(time, at.x, at.y);
    }
  }

  private drawParts({ inspection, match: { run } }: Subject): void {
    const { shown } = this;
    const bodies = run.rules.bodies(run.state);

    if (shown.path) this.lines('#7fe9ff', inspection.predictedPaths());
    if (shown.bodies)
      this.drawBodies(bodies, inspection, bodies.movers.length > 0 ? run.physics.hulls() : []);
    const rebounds = inspection.contacts().filter((contact) => 'normal' in contact);
    if (shown.contacts) {
      const shape = { kind: 'circle', radius: CONTACT_RADIUS } as const;
      this.outlines(
        '#ff5df1',
        rebounds.map(({ at }) => ({ at, shape })),
      );
    }
    if (shown.normals)
      this.lines(
        '#fff35d',
        rebounds.map(({ at, normal }) => [at, addScaled(at, normal, NORMAL_LENGTH)]),
      );
    if (shown.velocities) {
      const { movers } = bodies;
      this.lines(
        '#ff7a5d',
        movers.map(({ at, velocity }) => [at, addScaled(at, velocity, VELOCITY_TICKS)]),
      );
    }
  }

  /** Takes the overlay off the page. */
  hide(): void {
    this.sketch.canvas.remove();
  }

  /** True shapes in green; in white, the polygons that are in Matter's world just now. */
  private drawBodies(bodies: Bodies, inspection: Inspection, hulls: readonly Vector[][]): void {
    const { staticSolids, kinematicSolids = [], hanging, sensors, movers } = bodies;
    const cords = allCords(hanging?.cords ?? null);
    const bobs = cords.flatMap((cord) =>
      cord.bobs.flatMap(({ id, at, shape }) => (shape ? { id, at, shape } : [])),
    );
    this.lines(
      '#5dff8f',
      cords.map(({ start, bobs, end }) => [start, ...bobs.map(({ at }) => at), ...(end ? [end] : [])]),
    );
    this.outlines('#5dff8f', [
      ...[...staticSolids.solids(), ...bobs].filter(({ id }) => inspection.stands(id)),
      ...kinematicSolids,
      ...sensors,
      ...movers.map(({ at, radius }) => ({ at, shape: { kind: 'circle', radius } as const })),
    ]);
    this.lines(
      '#ffffff',
      hulls.map((hull) => [...hull, ...hull.slice(0, 1)]),
    );
  }

  private outlines(colour: string, bodies: readonly Omit<Placed<unknown>, 'id'>[]): void {
    this.stroke(colour, (path) => {
      for (const { at, shape } of bodies) path.addPath(new Path2D(svgPath(at, shape)));
    });
  }

  private lines(colour: string, lines: readonly (readonly Vector[])[]): void {
    this.stroke(colour, (path) => {
      for (const line of lines) {
        for (const [index, { x, y }] of line.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
      }
    });
  }

  private stroke(colour: string, trace: (path: Path2D) => void): void {
    const path = new Path2D();
    trace(path);
    this.sketch.strokeStyle = colour;
    this.sketch.stroke(path);
  }
}
