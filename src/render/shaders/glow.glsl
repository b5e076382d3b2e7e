// Halos, dots, rings and shards, screened over the picture.

varying vec2 local; // 1 at the glow's edge
flat varying vec4 glow; // colour, radius
flat varying int form;

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 tint; // colour, opacity
attribute vec4 pose; // angle, form

void main() {
  vec2 offset = position.xy * (bounds.zw + pixelSize);
  local = offset / max(bounds.zw, 1e-3);
  glow = vec4(tint.rgb * tint.a, bounds.w);
  form = int(pose.y + .5);
  gl_Position = project(bounds.xy + turn(offset, pose.x));
}
#else
const int DOT = 1, RING = 2, SHARD = 3;

void main() {
  float radius = glow.a, across = length(local);
  float inside = max(0., 1. - across);
  float amount = inside * inside;
  if (form == DOT) amount = coverage((across - 1.) * radius);
  if (form == SHARD) amount = coverage((abs(local.x) + abs(local.y) - 1.) * radius);
  if (form == RING) amount = coverage((across - 1.) * radius) * min(1., 1.6 * exp(-inside * radius / (.8 + .04 * radius)));
  gl_FragColor = vec4(min(glow.rgb * amount, 1.), 0.);
}
#endif
