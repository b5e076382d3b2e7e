// One piece's shadow from one lamp: a quad that fans out from the two edges of the piece's silhouette.
// Fins add up, so the half-shadows of two flush bricks make a whole one and no light leaks at the seam.

varying vec2 fromLamp;
flat varying vec4 edges; // the unit directions of the silhouette's two edges
flat varying vec3 channel;
flat varying float pieceRange;

// Half the width of the penumbra, this far behind a piece.
float penumbra(float behind) {
  return 1.2 + shadowSoftness * behind * (6. / pieceRange + .016);
}

float leftOf(vec2 direction, vec2 offset) {
  return direction.x * offset.y - direction.y * offset.x;
}

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 detail; // corner radius, mark, flash, scale
attribute vec4 pose; // axis, wear, opacity

// Where a ray from the lamp grazes the piece on one side: the outermost tangent to its four round corners.
vec2 silhouette(vec2 centre, float side) {
  vec2 best = centre;
  for (int corner = 0; corner < 4; corner++) {
    vec2 hub = centre + turn((bounds.zw - detail.x) * vec2(corner % 2 * 2 - 1, corner / 2 * 2 - 1), pose.xy);
    float sine = min(.99, detail.x / length(hub)), cosine = sqrt(1. - sine * sine);
    vec2 tangent = cosine * (hub * cosine + side * sine * vec2(-hub.y, hub.x));
    if (side * leftOf(best, tangent) > 0.) best = tangent;
  }
  return best;
}

void main() {
  int lamp = int(position.z);
  vec2 centre = bounds.xy - lamps[lamp].xy;
  float gap = length(max(abs(turn(centre, pose.xy * vec2(1, -1))) - bounds.zw + detail.x, 0.)) - detail.x;
  // A lamp that touches a piece would black out half the field, so the shadow thins as it closes in.
  float strength = smoothstep(3., 16., gap) * mix(.8, 1., smoothstep(12., 50., gap)) * (1. - detail.z);
  if (lamps[lamp].z <= 0. || strength <= 0. || detail.w <= 0. || int(detail.y) == SHADOWLESS) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }

  vec2 right = silhouette(centre, -1.), left = silhouette(centre, 1.);
  edges = vec4(normalize(right), normalize(left));
  pieceRange = length(centre);
  channel = strength * vec3(equal(ivec3(lamp), ivec3(0, 1, 2)));

  bool isLeft = position.y > 0.;
  vec2 direction = isLeft ? edges.zw : edges.xy;
  float behind = position.x > 0. ? shadowLength / max(.3, dot(direction, normalize(edges.xy + edges.zw))) : 0.;
  vec2 outwards = position.y * vec2(-direction.y, direction.x);
  fromLamp = (isLeft ? left : right) + direction * behind + outwards * penumbra(behind);
  gl_Position = project(lamps[lamp].xy + fromLamp);
}
#else
void main() {
  float behind = max(0., length(fromLamp) - pieceRange);
  float soft = penumbra(behind);
  float hidden =
    smoothstep(-soft, soft, leftOf(edges.xy, fromLamp)) - smoothstep(-soft, soft, leftOf(edges.zw, fromLamp));
  float along = min(1., behind / shadowLength);
  gl_FragColor = vec4(channel * max(0., hidden) * (1. - along * along), 0.);
}
#endif
