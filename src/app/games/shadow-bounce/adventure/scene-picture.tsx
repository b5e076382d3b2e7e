import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Colour } from '../../../../render/painter';
import type { SceneId } from '../../../../rules/shadow-bounce/board';
import { useSeen } from '../../../ui/use-seen';
import { SCENERY, type Scenery } from '../scenes';

/** The brightness of the far, middle and near paper, as shares of a scene's tint. */
const LAYER_SHADES = [1, 0.33, 0.1];
/** The map has no lamps, so it shows a scene brighter than play does. */
const EXPOSURE = 2.2;
const GAMMA = 2.2;
/** The band of a scene's file that holds its landmarks. */
const LANDMARKS = '0 450 1536 580';

/** A world's scene in its own colours, as a background. Its file is fetched when it is first in view. */
export function ScenePicture({ scene }: { readonly scene: SceneId }): JSX.Element {
  const { pattern, paper, ambientTop, ambientBottom } = SCENERY[scene];
  const filter = `paper-${scene}`;
  const picture = useRef<SVGSVGElement>(null);
  const isSeen = useSeen(picture);
  return (
    <svg
      ref={picture}
      class="scene-picture"
      viewBox={LANDMARKS}
      preserveAspectRatio="xMidYMid slice"
      style={{ background: `linear-gradient(${cssColour(ambientTop)}, ${cssColour(ambientBottom)})` }}
      aria-hidden="true"
    >
      <filter id={filter} color-interpolation-filters="sRGB">
        <feColorMatrix values={paperMatrix(paper).join(' ')} />
        <feComponentTransfer>
          <feFuncA type="gamma" exponent={1 / GAMMA} />
        </feComponentTransfer>
      </filter>
      {isSeen && <image href={pattern} width="1536" height="1152" filter={`url(#${filter})`} />}
    </svg>
  );
}

/** The colour matrix that turns red, green and blue into the three papers, and black into the glow. */
function paperMatrix({ tint, glow }: Scenery['paper']): number[] {
  const layers = LAYER_SHADES.map((shade) => onScreen(tint, shade));
  const rows = onScreen(glow, 1 / EXPOSURE).flatMap((shine, channel) => [
    ...layers.map((layer) => (layer[channel] ?? 0) - shine),
    0,
    shine,
  ]);
  return [...rows, 0, 0, 0, 1, 0];
}

function cssColour(colour: Colour): string {
  return `color(srgb ${onScreen(colour).join(' ')})`;
}

function onScreen(colour: Colour, shade = 1): number[] {
  return colour.map((channel) => Math.min(1, channel * shade * EXPOSURE) ** (1 / GAMMA));
}
