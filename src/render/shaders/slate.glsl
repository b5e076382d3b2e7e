// Bakes the backdrop's surface: its slope in red and green, its grain in blue, its gilding in alpha.

#ifndef VERTEX
float gilt(vec2 at) {
  return texture(source, at / FIELD).a;
}

void main() {
  vec2 point = share * FIELD;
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
