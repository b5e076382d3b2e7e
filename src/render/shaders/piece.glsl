// A bead or a brick: a rounded box, perhaps bent, shaded as glass or as metal, over its own contact shadow.

varying vec2 offset; // from its centre, along and across its axis
flat varying vec2 halfSize, centre, axis;
flat varying vec4 material, features;
flat varying vec4 state; // the size of its mark, bend, wear, opacity
// The two brightest lamps that it sees each get a highlight. The light of the rest comes from all round.
flat varying vec2 toLamp[2];
flat varying vec3 received[3];

#define markSize state.x
#define bend state.y

const float CONTACT_SHADOW = 6.;

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 surface; // colour, gloss
attribute vec4 detail; // corner radius, mark, flash, scale
attribute vec4 pose; // angle, bend, wear, opacity

// A lamp's light at the piece's centre.
vec3 lightFrom(int lamp, vec2 towards, float range) {
  vec3 caster = casterOf(lamp), light = lamplight(lamp, range);
  // Looking just outside the lit side lets other pieces shade this one, but not its own shadow.
  vec2 toEdge = halfSize / max(abs(turn(towards, axis * vec2(1, -1))), 1e-3);
  float inside = detail.x < min(halfSize.x, halfSize.y) ? min(toEdge.x, toEdge.y) + rowLength : max(detail.x, 1.5 * rowLength);
  float hidden = hiddenAt(-towards, range - inside, caster.x).g;
  // A lasting light is a rule of the game, so a piece is either in its sight or out of it.
  hidden = mix(shadowStrength * hidden, min(1., 1.1 * shadowStrength) * smoothstep(.35, .65, hidden), caster.z);
  // Coloured light is evened out, so that it shows from afar, and does not wash out the glass close by.
  if (hasOwnColour(lamp)) light *= .75 / (.14 + dot(light, LUMINANCE));
  return light * (1. - caster.y * hidden);
}

void gatherLight() {
  vec3 powers = vec3(0), total = vec3(0), first = total, second = total;
  vec4 directions = vec4(0);
  for (int lamp = 0; lamp < lampCount; lamp++) {
    float range = distance(lampAt(lamp), centre);
    vec2 towards = (lampAt(lamp) - centre) / (range + 1.);
    vec3 light = lightFrom(lamp, towards, range);
    float power = dot(light, LUMINANCE);
    total += light;
    if (power > powers.x) {
      powers = vec3(power, powers.xy);
      directions = vec4(towards, directions.xy);
      second = first;
      first = light;
    } else if (power > powers.y) {
      powers.yz = vec2(power, powers.y);
      directions.zw = towards;
      second = light;
    } else powers.z = max(powers.z, power);
  }
  // A highlight has faded out by the time that a third lamp takes its place.
  vec2 kept = min(vec2(1), 3. * (1. - powers.z / (powers.xy + 1e-6)));
  toLamp[0] = directions.xy;
  toLamp[1] = directions.zw;
  received[0] = first * kept.x;
  received[1] = second * kept.y;
  total -= received[0] + received[1];
  received[2] = total / (1. + .6 * dot(total, LUMINANCE));
}

void main() {
  gl_Position = NOWHERE;
  if (int(detail.y) == UNSEEN) return;
  halfSize = bounds.zw;
  centre = bounds.xy;
  axis = vec2(cos(pose.x), sin(pose.x));
  material = surface;
  features = detail;
  state = vec4(min(detail.w, min(halfSize.x, halfSize.y) / 12.), pose.yzw);
  vec2 extent = halfSize + CONTACT_SHADOW * detail.w;
  offset = position.xy * extent;
  if (bend != 0.) {
    // The box round an arc is wider, and deeper on the side that its ends curl towards.
    float radius = abs(bend), angle = min(3.14, (halfSize.x + 2.) / radius);
    offset.x = position.x * (radius + extent.y) * sin(min(1.57, angle));
    if (position.y * bend > 0.) offset.y = position.y * (radius - radius * cos(angle) + extent.y);
  }
  gatherLight();
  gl_Position = project(centre + turn(offset, axis));
}
#else
// The signed distance to a mark's outline, for a piece at full size.
float markEdge(int mark, vec2 at) {
  vec2 folded = vec2(max(abs(at.x), abs(at.y)), min(abs(at.x), abs(at.y)));
  if (mark == STAR) return dot(folded - vec2(10., 0), vec2(.33, .944));
  if (mark == PLUS) return roundedBox(folded, vec2(8., 2.4), 1.2);
  if (mark == SLOT) return min(abs(length(at) - 7.) - .8, roundedBox(turn(at, .7), vec2(7., 1.3), .5));
  if (mark <= DOTS) return 99.;
  float last = float(mark - DOTS - 1), gap = min(9., 1.6 * halfSize.x / markSize / (last + 1.));
  float nearest = clamp(round(at.x / gap + last / 2.), 0., last) - last / 2.;
  return length(at - vec2(nearest * gap, 0)) - min(2.7, .4 * gap);
}

vec2 scatter(vec2 cell) {
  return fract(sin(vec2(dot(cell, vec2(12.9, 78.2)), dot(cell, vec2(39.3, 11.1)))) * 437.5);
}

// The signed distance to a crack. Cracks are the borders of scattered cells, and spread from one spot as wear grows.
float crackEdge(vec2 local, float wear) {
  vec2 own = scatter(centre * .01), at = local / 15. + own * 9.;
  vec2 nearest = vec2(9);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(at) + vec2(index % 3 - 1, index / 3 - 1);
    float range = distance(at, cell + scatter(cell));
    nearest = vec2(min(nearest.x, range), min(nearest.y, max(nearest.x, range)));
  }
  float within = 1. - length((local - vec2(own.x - .5, .8) * halfSize) / halfSize.x) / (.45 + 1.5 * wear);
  return 7. * (nearest.y - nearest.x) - min(1.1, 2.6 * within);
}

vec3 surfaceNormal(vec2 local, vec2 along, float outside) {
  float least = min(halfSize.x, halfSize.y);
  vec2 lean = local / halfSize;
  if (features.x < least) {
    // A brick is a shallow dome with a bevelled rim.
    float bevel = least * .5;
    vec2 rim = sign(local) * max(abs(local) - halfSize + bevel, 0.);
    lean = lean * .24 + rim / (length(rim) + 1e-3) * .7 * smoothstep(-bevel, 0., outside);
  }
  // An arc is a length of rod, which runs on into its neighbours.
  if (bend != 0.) lean = local / halfSize * vec2(.06, .86);
  return normalize(vec3(turn(lean, along), sqrt(max(1e-3, 1. - dot(lean, lean)))));
}

// Close to pow(cosine, sharpness), and much cheaper.
float highlight(float cosine, float sharpness) {
  float root = max(0., 1. - (1. - cosine) * sharpness / 4.6);
  return root * root * root * root;
}

// The colour of a point of the piece, in the frame in which it is straight.
vec3 shade(vec2 local, vec2 along, float outside) {
  float gloss = material.a;
  vec3 colour = material.rgb, normal = surfaceNormal(local, along, outside);
  float rim = 1. - normal.z;
  vec3 inner = colour + .25 * sqrt(colour); // light that has passed through the glass is a little paler

  int mark = int(features.y);
  // A bright highlight beside a white star would spoil its outline, and along an arc would hide its colour.
  float polish = mark == STAR ? .12 : bend != 0. ? .45 : 1.;

  // Its own emission and a faint sky keep a piece's colour readable in the dark.
  vec3 light = colour * (.07 + .5 * normal.z * normal.z);
  light += inner * gloss * 1.1 * smoothstep(.25, .95, dot(normal.xy, vec2(.4, .92))) * normal.z;
  light += (1. - gloss) * colour * .55 * max(0., -normal.y);
  light += vec3(.5, .6, .9) * polish * (.8 * gloss + .06) * highlight(dot(normal, vec3(-.33, -.52, .788)), 34.);
  // Glass takes only the strength of a light, and keeps its own colour. The light's colour shows on its surface.
  light += colour * mix(received[2], vec3(dot(received[2], LUMINANCE)), gloss);
  for (int lamp = 0; lamp < 2; lamp++) {
    vec3 towards = vec3(toLamp[lamp] * .894, .447);
    float power = sqrt(dot(received[lamp], LUMINANCE));
    float diffuse = max(0., dot(normal, towards));
    float glint = highlight(dot(normal, normalize(towards + vec3(0, 0, 1))), mix(14., 60., gloss));
    float caustic = gloss * smoothstep(.25, .95, -dot(normal.xy, toLamp[lamp])) * normal.z;
    vec3 hue = received[lamp] / (power + .01);
    light += colour * mix(received[lamp] * 2.2, vec3(power * .7), gloss) * diffuse;
    light += inner * 2.4 * power * caustic;
    light += mix(vec3(power), hue, .4) * mix(.5, 3., gloss) * polish * glint;
    light += hue * min(.9, .15 + power) * rim * rim * diffuse;
  }

  if (state.z > .01) {
    float crack = crackEdge(local, state.z);
    light = mix(light + inner * .9 * coverage(crack - .7), light * .04, coverage(crack + .25));
  }

  float marked = coverage(markEdge(mark, local / markSize) * markSize);
  // Red looks dark to some eyes, so a star's piece also has a bright rim.
  if (mark == STAR) light = mix(light, vec3(2., 1.1, .55), coverage(-outside - 1.3));
  light = mix(light, mark == STAR || mark > DOTS ? vec3(2.6, 1.9, 1.3) : light * .1, marked);

  return mix(tone(light), .8 + .2 * min(colour * 2., 1.), features.z);
}

void main() {
  vec2 local = offset, along = axis;
  if (bend != 0.) {
    // Straightens the arc.
    vec2 spoke = vec2(abs(bend) - sign(bend) * offset.y, sign(bend) * offset.x);
    float radius = length(spoke);
    local = vec2(bend * atan(spoke.y, spoke.x), bend - sign(bend) * radius);
    along = turn(axis, spoke / radius);
  }
  float outside = roundedBox(local, halfSize, features.x);
  float body = coverage(outside), contact = clamp(1. - outside / (CONTACT_SHADOW * features.w), 0., 1.);
  // Past an arc's end, its contact shadow would fall on the next.
  if (bend != 0.) contact *= coverage(abs(local.x) - halfSize.x - .3);
  vec3 shown = vec3(0);
  if (body > 0.) shown = shade(local, along, outside);
  gl_FragColor = vec4(shown * body, mix(.5 * (1. - features.z) * contact * contact, 1., body)) * state.w;
}
#endif
