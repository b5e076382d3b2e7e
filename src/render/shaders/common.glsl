// Put before every shader. Positions are in field pixels, with y downwards.

uniform sampler2D shadows; // how much of each lamp is hidden, one channel a lamp
uniform vec4 lighting[LIGHTING_VECTORS]; // packed by lighting.ts

#define lamps lighting // each is x, y, strength, heat
#define spreads lighting[LAMPS]
#define pixelSize lighting[LAMPS].w
#define ambientTop lighting[LAMPS + 1].rgb
#define ambient lighting[LAMPS + 1].w
#define ambientBottom lighting[LAMPS + 2].rgb
#define brightness lighting[LAMPS + 2].w
#define near lighting[LAMPS + 3].rgb
#define reach lighting[LAMPS + 3].w
#define far lighting[LAMPS + 4].rgb
#define shadowStrength lighting[LAMPS + 4].w
#define shadowLength lighting[LAMPS + 5].x
#define shadowSoftness lighting[LAMPS + 5].y

const int STAR = 1, PLUS = 2, SLOT = 3, UNSEEN = 4, SHADOWLESS = 5, DOTS = 10; // MARKS in painter.ts

const vec3 FIRE_NEAR = vec3(1.25, .36, .05);
const vec3 FIRE_FAR = vec3(1.4, .10, .03);

// A lamp's light at a distance: a wide pool with a hot core, which changes hue as it fades.
vec3 lamplight(int lamp, float range) {
  float spread = spreads[lamp];
  float squared = range * range / (spread * spread);
  float edge = max(0., 1. - squared / (reach * reach));
  float falloff = edge * edge * (1. / (1. + squared / 26000.) + .9 / (1. + range * range / 2200.));
  float faded = smoothstep(40., 480., range / spread);
  vec3 hue = mix(mix(near, far, faded), mix(FIRE_NEAR, FIRE_FAR, faded), lamps[lamp].w);
  return hue * falloff * lamps[lamp].z * brightness;
}

// The share of each lamp's light that reaches a point.
vec3 visibility(vec2 point) {
  return 1. - shadowStrength * textureLod(shadows, point / FIELD, 0.).rgb;
}

vec3 tone(vec3 light) {
  return pow(max(1. - exp(-1.4 * light), 0.), vec3(.58));
}

vec2 turn(vec2 offset, float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
}

// The same, by the angle of a unit vector.
vec2 turn(vec2 offset, vec2 by) {
  return mat2(by.x, by.y, -by.y, by.x) * offset;
}

// The share of a pixel that lies inside an edge, from its signed distance to that edge.
float coverage(float outside) {
  return clamp(.5 - outside / pixelSize, 0., 1.);
}

#ifdef VERTEX
vec4 project(vec2 point) {
  return projectionMatrix * viewMatrix * vec4(point, 0., 1.);
}
#endif
