// Bakes a scene out of focus: its layers blurred a little in red and a lot in green, and the bloom of what shines in blue.

#ifndef VERTEX
const float TAPS = 16.;

// The scene at one of a spiral of taps round this point, read from a mipmap as coarse as their spacing.
vec2 tap(float index, float radius) {
  vec2 offset = turn(vec2(radius * (index + .5) / TAPS, 0), 2.4 * index);
  float level = log2(.4 * radius * float(textureSize(source, 0).x) / SCENE_SIZE.x);
  return layerAndShine(textureLod(source, share + offset / SCENE_SIZE, level));
}

void main() {
  vec2 tight = vec2(0), wide = tight;
  for (float index = 0.; index < TAPS; index++) {
    tight += tap(index, 14.) / TAPS;
    wide += tap(index, 70.) / TAPS;
  }
  gl_FragColor = vec4(tight.x / 3., wide.x / 3., sqrt(.35 * tight.y + .5 * wide.y), 0);
}
#endif
