// Lights the baked slate.

varying vec2 point;

#ifdef VERTEX
void main() {
  point = position.xy;
  gl_Position = project(point);
}
#else
uniform sampler2D slate;

const vec3 GOLD = vec3(1., .78, .42);

void main() {
  vec2 share = point / FIELD;
  vec4 surface = texture(slate, share);
  vec2 slope = surface.rg * 2. - 1.;
  vec3 seen = visibility(point);

  vec3 light = vec3(0);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    if (lamps[lamp].z <= 0.) break;
    vec2 offset = lamps[lamp].xy - point;
    float range = length(offset);
    float facing = max(0., 1. - 1.1 * dot(slope, offset) / (range + 60.));
    light += lamplight(lamp, range) * seen[lamp] * facing;
  }

  vec2 fromCentre = share - .5;
  float vignette = 1. - 1.05 * dot(fromCentre, fromCentre);
  vec3 sky = ambient * mix(ambientTop, ambientBottom, share.y) * vignette;
  vec3 stone = (sky * .55 + light * .56) * (.6 + .7 * surface.b);
  vec3 gold = sky * .8 + GOLD * (.035 * ambient * vignette + 1.5 * dot(light, vec3(.6, .5, .3)));
  float dither = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;
  gl_FragColor = vec4(tone(mix(stone, gold, surface.a)) + dither / 255., 1.);
}
#endif
