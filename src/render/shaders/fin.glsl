// One piece's shadow from one lamp, in that lamp's band of the atlas, where it is a rectangle.
// Fins add up, so the half-shadows of two flush bricks make a whole one and no light leaks at the seam.

varying vec2 polar; // bearing, range
flat varying vec4 edges; // the unit directions of the silhouette's two edges
flat varying vec3 chord; // the line between them, where the shadow starts: its normal and its distance, in rows
flat varying vec4 fin; // the piece's range, the penumbra's growth, 1 over the shadow's length, strength
flat varying float isLasting;

// Half the width of the penumbra where it starts.
const float SHARPEST = 1.2;

float leftOf(vec2 direction, vec2 offset) {
  return direction.x * offset.y - direction.y * offset.x;
}

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 detail; // corner radius, mark, flash, scale
attribute vec4 pose; // angle, bend, wear, opacity

// A brick's shadow has the sharp corners that the rules give it.
#define rounding (detail.x < min(bounds.z, bounds.w) ? 0. : detail.x)

// Where a ray from the lamp grazes the piece on one side: the outermost tangent to its four round corners.
vec2 silhouette(vec2 centre, vec2 axis, float side) {
  vec2 best = centre;
  for (int corner = 0; corner < 4; corner++) {
    vec2 hub = centre + turn((bounds.zw - rounding) * vec2((corner & 1) * 2 - 1, (corner & 2) - 1), axis);
    float sine = min(.99, rounding / length(hub)), cosine = sqrt(1. - sine * sine);
    vec2 tangent = cosine * (hub * cosine + side * sine * vec2(-hub.y, hub.x));
    if (side * leftOf(best, tangent) > 0.) best = tangent;
  }
  return best;
}

void main() {
  int lamp = int(position.z) >> 1;
  vec3 caster = casterOf(lamp);
  isLasting = caster.z;
  vec2 centre = bounds.xy - lampAt(lamp), axis = vec2(cos(pose.x), sin(pose.x));
  float range = length(centre), gap = roundedBox(turn(centre, axis * vec2(1, -1)), bounds.zw, rounding);
  // A ball that touches a piece would black out half the field, so the shadow thins as it closes in.
  float thinned = smoothstep(3., 16., gap) * mix(.8, 1., smoothstep(12., 50., gap));
  float strength = (1. - detail.z) * mix(thinned, smoothstep(0., 2., gap), isLasting);
  float longest = shadowLength * mix(shortening, 1., isLasting), end = min(poolOf(lamp).x, range + longest);
  gl_Position = NOWHERE;
  if (strength <= 0. || gap >= end || detail.w <= 0. || pose.y != 0. || int(detail.y) == SHADOWLESS) return;

  vec2 right = silhouette(centre, axis, -1.), left = silhouette(centre, axis, 1.);
  edges = vec4(normalize(right), normalize(left));
  vec2 normal = normalize(vec2(left.y - right.y, right.x - left.x));
  chord = vec3(normal, -dot(normal, right)) / rowLength;
  fin = vec4(range, shadowSoftness * (mix(6., 3.5, isLasting) / range + .016), 1. / longest, strength);

  vec2 margin = vec2(1, min(.8, 8. / bearings + max(SHARPEST / range, (SHARPEST + fin.y * (end - range)) / end)));
  float from = bearingOf(turn(right, margin * vec2(1, -1))), span = fract(bearingOf(turn(left, margin)) - from);
  polar = vec2(from - mod(position.z, 2.), max(0., gap - rowLength));
  polar = mix(polar, vec2(polar.x + span, end), step(0., position.xy));
  gl_Position = vec4(2. * vec2(polar.x, (caster.x + polar.y / rowLength) / SHADOW_ROWS) - 1., 0, 1);
}
#else
// How much of a point lies between the two edges, from its distances to the left of each.
float between(vec2 sides, float soft) {
  vec2 past = smoothstep(-1., 1., sides / soft);
  return max(0., past.x - past.y);
}

void main() {
  // The inverse of bearingOf.
  vec2 diamond = 1. - 4. * abs(fract(polar.x + vec2(.25, 0)) - .5);
  vec2 fromLamp = diamond * polar.y * inversesqrt(dot(diamond, diamond));
  vec2 sides = vec2(leftOf(edges.xy, fromLamp), leftOf(edges.zw, fromLamp));
  // An edge sharper than a column of the atlas would crawl as the lamp moves.
  float behind = max(0., polar.y - fin.x), sharpest = max(SHARPEST, 6. * polar.y / bearings);
  float along = min(1., behind * fin.z), soft = between(sides, max(sharpest, SHARPEST + behind * fin.y)) * (1. - along * along);
  float started = fin.w * clamp(dot(chord, vec3(fromLamp, 1)) + .5, 0., 1.);
  gl_FragColor = vec4(started * vec2(soft, mix(soft, between(sides, sharpest), isLasting)), 0, 0);
}
#endif
