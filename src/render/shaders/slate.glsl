// Bakes the backdrop's surface: its slope in red and green, its grain in blue, its gilding in alpha.

varying vec2 point;

#ifdef VERTEX
void main() {
  point = position.xy;
  gl_Position = project(point);
}
#else
uniform sampler2D gilding;

float lattice(vec2 corner) {
  uvec2 cell = uvec2(ivec2(corner) + 4096);
  uint bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca6bu);
  bits = (bits ^ (bits >> 15)) * 0xc2b2ae35u;
  return float(bits >> 8) / 16777216.;
}

// Smooth noise from 0 to 1 in x, and its slope in y and z.
vec3 noise(vec2 at) {
  vec2 corner = floor(at), inside = at - corner;
  vec2 ease = inside * inside * (3. - 2. * inside);
  float a = lattice(corner), b = lattice(corner + vec2(1, 0));
  float c = lattice(corner + vec2(0, 1)), d = lattice(corner + 1.);
  vec2 rise = vec2(mix(b - a, d - c, ease.y), mix(c - a, d - b, ease.x));
  return vec3(mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y), rise * 6. * inside * (1. - inside));
}

float gilt(vec2 at) {
  return texture(gilding, at / FIELD).a;
}

void main() {
  float grain = 0., weight = .5, size = 110.;
  vec2 slope = vec2(0);
  for (int octave = 0; octave < 6; octave++) {
    float angle = .5 + float(octave) * 1.1;
    vec3 layer = noise(turn(point, angle) / size);
    grain += weight * layer.x;
    slope += .055 * turn(layer.yz, -angle);
    weight *= .55;
    size *= .45;
  }
  // The gilding lies in grooves, whose sides catch the light.
  vec2 side = vec2(.8, 0);
  slope -= .5 * vec2(gilt(point + side) - gilt(point - side), gilt(point + side.yx) - gilt(point - side.yx));
  gl_FragColor = vec4(.5 + .5 * slope, grain, gilt(point));
}
#endif
