// Put before each shader that bakes a whole texture from a backdrop's picture.

varying vec2 share;

#ifdef VERTEX
void main() {
  share = position.xy * .5 + .5;
  gl_Position = vec4(position.xy, 0, 1);
}
#else
uniform sampler2D source;

// Smooth noise from 0 to 1 in x, and its slope in y and z.
vec3 noise(vec2 at) {
  vec2 corner = floor(at), inside = at - corner;
  vec2 ease = inside * inside * (3. - 2. * inside);
  float a = lattice(corner), b = lattice(corner + vec2(1, 0));
  float c = lattice(corner + vec2(0, 1)), d = lattice(corner + 1.);
  vec2 rise = vec2(mix(b - a, d - c, ease.y), mix(c - a, d - b, ease.x));
  return vec3(mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y), rise * 6. * inside * (1. - inside));
}

// A scene's layer, from 0 for the sky to 3 for the nearest paper, and how much it shines, less what rounding leaves at an edge.
vec2 layerAndShine(vec4 paint) {
  return vec2(dot(paint.rgb, vec3(1, 2, 3)), max(0., paint.a - paint.r - paint.g - paint.b - .012));
}
#endif
