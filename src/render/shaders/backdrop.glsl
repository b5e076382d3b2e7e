// Lights the baked slate or, with PAPER, the baked scene.

varying vec2 point, inView;
varying vec2 toLight; // towards the lamps, each by its share of the light here
varying vec3 sky;
#ifdef PAPER
varying vec3 toLightX, toLightY; // the same for each colour by itself
varying vec2 toShade; // towards the paper whose shadow falls here
#endif

#ifdef VERTEX
void main() {
  gl_Position = vec4(position.xy, 0, 1);
  inView = position.xy * .5 + .5;
  point = viewCentre + position.xy * FIELD * vec2(.5, -.5) / zoom;
  vec3 total = vec3(1e-4), across = vec3(0), down = vec3(0);
  vec2 pull = vec2(0);
  for (int lamp = 0; lamp < lampCount; lamp++) {
    vec2 offset = lampAt(lamp) - point;
    float range = length(offset);
    vec3 light = lamplight(lamp, range);
    total += light;
    pull += offset * dot(light, LUMINANCE);
    across += light * offset.x / (range + 50.);
    down += light * offset.y / (range + 50.);
  }
  toLight = vec2(dot(across, LUMINANCE), dot(down, LUMINANCE)) / dot(total, LUMINANCE);
  vec2 share = point / FIELD, fromCentre = share - .5;
  sky = ambient * mix(ambientTop, ambientBottom, clamp(share.y, 0., 1.));
#ifdef PAPER
  toLightX = across / total;
  toLightY = down / total;
  toShade = .09 * pull / (dot(total, LUMINANCE) + .02);
#else
  sky *= max(.2, 1. - 1.05 * dot(fromCentre, fromCentre));
#endif
}
#else
uniform sampler2D baked, blurred;

#ifdef PAPER
vec3 shade(vec3 light) {
  vec2 inScene = (point - SCENE_CORNER) / SCENE_SIZE;
  vec4 surface = textureLod(baked, inScene, 0.);
  // From 0 for the sky to 3 for the nearest paper.
  float layer = surface.b * 3.4 - .2, isPaper = clamp(layer, -.1, 1.), nearness = max(0., layer - 1.);
  float shadow = textureLod(blurred, inScene + toShade * (1.2 - .3 * layer) / SCENE_SIZE, 0.).r * 3. - layer;

  // Overlapping colours would add up to grey, so much of their white is taken out. Only the heart of a pool gets it back.
  float most = max(light.r, max(light.g, light.b));
  light -= .6 * min(light.r, min(light.g, light.b));
  float heart = max(0., most - 1.3);

  vec2 edge = surface.rg * 2. - 1.;
  vec3 rim = max(edge.x * toLightX + edge.y * toLightY - .02, 0.) * (light + .16 * most) / (.1 + most * .22);
  float darkness = 1. / (1. + nearness * (.9 + 1.1 * nearness));
  vec3 colour = mix(sky, ambient * paperTint, isPaper) * darkness;
  // Some of the light hangs in the air, in front of every layer.
  colour += light * (.06 + (.4 - .17 * isPaper) * darkness * (1. - .55 * clamp(shadow, 0., 1.))) + .05 * heart * (light + heart);
  colour += .8 * rim + 1.7 * paperGlow * surface.a * surface.a;
  return colour * (1. - .45 * coverage(FIELD.x / 2. - abs(point.x - FIELD.x / 2.)));
}
#else
const vec3 GOLD = vec3(1., .78, .42);

vec3 shade(vec3 light) {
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
  gl_FragColor = vec4(tone(shade(LIGHT_RANGE * textureLod(lightSum, inView, 0.).rgb)) + dither / 255., 1.);
}
#endif
