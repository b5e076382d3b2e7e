// Lights the baked slate or, with PAPER, the baked scene.

varying vec2 point, inView;
varying vec2 toLight; // towards the lamps, each by its share of the light here
varying vec3 sky;
#ifdef PAPER
varying vec2 toShade; // towards the paper whose shadow falls here
#endif

#ifdef VERTEX
void main() {
  gl_Position = vec4(position.xy, 0, 1);
  inView = position.xy * .5 + .5;
  point = viewCentre + position.xy * FIELD * vec2(.5, -.5) / zoom;
  float total = 1e-4;
  vec2 pull = toLight = vec2(0);
  for (int lamp = 0; lamp < lampCount; lamp++) {
    vec2 offset = lampAt(lamp) - point;
    float range = length(offset), power = dot(lamplight(lamp, range), LUMINANCE);
    total += power;
    pull += power * offset;
    toLight += power * offset / (range + 50.);
  }
  toLight /= total;
  vec2 share = point / FIELD, fromCentre = share - .5;
  sky = ambient * mix(ambientTop, ambientBottom, clamp(share.y, 0., 1.));
#ifdef PAPER
  toShade = .09 * pull / (total + .02);
#else
  sky *= max(.2, 1. - 1.05 * dot(fromCentre, fromCentre));
#endif
}
#else
uniform sampler2D baked, blurred;

#ifdef PAPER
vec3 shade(vec3 light, float heart) {
  vec2 inScene = (point - SCENE_CORNER) / SCENE_SIZE;
  vec4 surface = textureLod(baked, inScene, 0.);
  // From 0 for the sky to 3 for the nearest paper.
  float layer = surface.b * 3.4 - .2, isPaper = clamp(layer, -.1, 1.), nearness = max(0., layer - 1.);
  float shadow = textureLod(blurred, inScene + toShade * (1.2 - .3 * layer) / SCENE_SIZE, 0.).r * 3. - layer;

  // Overlapping colours would add up to white, so much of their white is taken out, and bright light is held back.
  light -= .55 * min(light.r, min(light.g, light.b));
  float most = max(light.r, max(light.g, light.b));
  light /= 1. + .25 * most;

  vec2 edge = surface.rg * 2. - 1.;
  float rim = max(0., dot(edge, toLight + .16 * edge) - .01), darkness = 1. / (1. + nearness * (1.1 + 1.3 * nearness));
  vec3 colour = mix(sky, ambient * paperTint, isPaper) * darkness + 1.7 * paperGlow * surface.a * surface.a;
  // Some of the light hangs in the air, in front of every layer.
  colour += light * (.045 + (.38 - .17 * isPaper) * darkness * (1. - .55 * clamp(shadow, 0., 1.)));
  colour += heart / (1. + .5 * heart) * (light + .1 * heart) * (.12 + .26 * darkness);
  colour += rim * (light + .08 * most) / (.2 + .2 * most);
  return colour * (1. - .45 * coverage(FIELD.x / 2. - abs(point.x - FIELD.x / 2.)));
}
#else
const vec3 GOLD = vec3(1., .78, .42);

vec3 shade(vec3 light, float heart) {
  vec2 share = point / FIELD, fromCentre = share - .5;
  vec4 surface = textureLod(baked, 1. - abs(1. - abs(share)), 0.);
  light *= max(0., 1. - 1.1 * dot(surface.rg * 2. - 1., toLight));
  vec3 stone = (sky * .55 + light * .56) * (.6 + .7 * surface.b);
  float gleam = .035 * ambient * max(.2, 1. - 1.05 * dot(fromCentre, fromCentre));
  return mix(stone, sky * .8 + GOLD * (gleam + 1.5 * dot(light, vec3(.6, .5, .3))), surface.a);
}
#endif

void main() {
  float dither = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;
  vec4 light = LIGHT_RANGE * textureLod(lightSum, inView, 0.);
  gl_FragColor = vec4(tone(shade(light.rgb, light.a)) + dither / 255., 1.);
}
#endif
