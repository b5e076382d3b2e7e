// Put before every shader. Positions are in field pixels, with y downwards.

uniform sampler2D shadows; // how much of each caster is hidden: softly in red, and by line of sight in green
uniform sampler2D lightSum; // all the light in view, divided by LIGHT_RANGE
uniform vec4 setting[SETTING_VECTORS]; // packed by lighting.ts

#define viewCentre setting[0].xy
#define zoom setting[0].z
#define pixelSize setting[0].w
#define ambientTop setting[1].rgb
#define ambient setting[1].w
#define ambientBottom setting[2].rgb
#define clock setting[2].w
#define near setting[3].rgb
#define lampCount int(setting[3].w)
#define far setting[4].rgb
#define casterCount int(setting[4].w)
#define paperTint setting[5].rgb
#define bearings setting[5].w
#define paperGlow setting[6].rgb
#define rowLength setting[6].w
#define shadowLength setting[7].x
#define shadowSoftness setting[7].y
#define shadowStrength setting[7].z
#define shortening setting[7].w

const int STAR = 1, PLUS = 2, SLOT = 3, UNSEEN = 4, SHADOWLESS = 5, DOTS = 10; // MARKS in painter.ts
const float LIGHT_RANGE = 5.;
const vec3 LUMINANCE = vec3(.5, .4, .1);
const vec2 SCENE_SIZE = FIELD * SCENE_SCALE, SCENE_CORNER = (FIELD - SCENE_SIZE) * vec2(.5, 1);

// The share of a lamp's light left at a distance: a wide pool with a hot core. `pool` is its reach and spread.
float falloff(float range, vec2 pool) {
  float squared = range * range, edge = max(0., 1. - squared / (pool.x * pool.x));
  float wide = 26000. * pool.y * pool.y;
  return edge * edge * (wide / (wide + squared) + 1980. / (2200. + squared));
}

// How far a lamp's hue has turned from its near colour to its far one.
float fading(float range, vec2 pool) {
  return smoothstep(40., 480., range / pool.y);
}

// A direction as a share of a turn, measured round a diamond, which needs no arctangent.
float bearingOf(vec2 offset) {
  float rise = .25 * offset.y / (abs(offset.x) + abs(offset.y) + 1e-4);
  return offset.x < 0. ? .75 - rise : .25 + rise;
}

// The shadow at an offset from a caster whose band starts at `row`.
vec2 hiddenAt(vec2 offset, float range, float row) {
  return textureLod(shadows, vec2(bearingOf(offset), (row + max(.5, range / rowLength)) / SHADOW_ROWS), 0.).rg;
}

vec3 tone(vec3 light) {
  return pow(max(1. - exp(-1.4 * light), 0.), vec3(.58));
}

// Turns an offset by the angle of a unit vector.
vec2 turn(vec2 offset, vec2 by) {
  return mat2(by.x, by.y, -by.y, by.x) * offset;
}

vec2 turn(vec2 offset, float angle) {
  return turn(offset, vec2(cos(angle), sin(angle)));
}

// The signed distance to the outline of a box with round corners.
float roundedBox(vec2 at, vec2 halfSize, float radius) {
  vec2 beyond = abs(at) - halfSize + radius;
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - radius;
}

// The share of a pixel that lies inside an edge, from its signed distance to that edge.
float coverage(float outside) {
  return clamp(.5 - outside / pixelSize, 0., 1.);
}

// A random number from 0 to 1 for each pair of whole numbers.
float lattice(vec2 corner) {
  uvec2 cell = uvec2(ivec2(corner) + 4096);
  uint bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca6bu);
  bits = (bits ^ (bits >> 15)) * 0xc2b2ae35u;
  return float(bits >> 8) / 16777216.;
}

#ifdef VERTEX
uniform vec4 lamps[MOST_CASTERS + 2 * MOST_LIGHTS]; // one for each caster, then two for each lamp, casters first

#define lampAt(lamp) lamps[MOST_CASTERS + 2 * lamp].xy
#define poolOf(lamp) lamps[MOST_CASTERS + 2 * lamp].zw
#define hasOwnColour(lamp) (lamps[MOST_CASTERS + 2 * lamp + 1].w < 0.)
// Its band's first row, the strength of its shadows, and 1 if it is a lasting light.
#define casterOf(lamp) lamps[min(lamp, MOST_CASTERS - 1)].xyz * float(lamp < casterCount)

const vec3 FIRE_NEAR = vec3(1.25, .36, .05), FIRE_FAR = vec3(1.4, .10, .03);
const vec4 NOWHERE = vec4(2, 2, 2, 1);

// A lamp's colour at full strength. One with a colour of its own deepens as it fades.
vec3 lampColour(int lamp, float faded) {
  vec4 own = lamps[MOST_CASTERS + 2 * lamp + 1];
  vec3 deep = own.rgb / max(max(own.r, own.g), max(own.b, 1e-4));
  return own.rgb * (hasOwnColour(lamp) ? mix(vec3(1), deep, faded) : mix(mix(near, far, faded), mix(FIRE_NEAR, FIRE_FAR, faded), own.w));
}

vec3 lamplight(int lamp, float range) {
  vec2 pool = poolOf(lamp);
  return lampColour(lamp, fading(range, pool)) * falloff(range, pool);
}

vec4 project(vec2 point) {
  return vec4((point - viewCentre) * zoom * vec2(2, -2) / FIELD, 0, 1);
}
#endif
