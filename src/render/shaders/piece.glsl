// A bead or a brick: a rounded box, shaded as glass or as metal, over its own contact shadow.

varying vec2 local;
flat varying vec2 halfSize, centre;
flat varying float markSize;
flat varying vec4 material, features, state;
flat varying vec2 toLamp[LAMPS];
flat varying vec3 received[LAMPS];

const float CONTACT_SHADOW = 6.;

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 surface; // colour, gloss
attribute vec4 detail; // corner radius, mark, flash, scale
attribute vec4 pose; // axis, wear, opacity

void main() {
  if (int(detail.y) == UNSEEN) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }
  halfSize = bounds.zw;
  centre = bounds.xy;
  markSize = min(detail.w, min(halfSize.x, halfSize.y) / 12.);
  material = surface;
  features = detail;
  state = pose;
  local = position.xy * (halfSize + CONTACT_SHADOW * detail.w);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    vec2 offset = lamps[lamp].xy - bounds.xy;
    float range = length(offset);
    toLamp[lamp] = offset / (range + 1.);
    // Looking just outside the lit side lets other pieces shade this one, but not its own shadow.
    vec2 toEdge = halfSize / max(abs(turn(toLamp[lamp], pose.xy * vec2(1, -1))), 1e-3);
    vec2 litSide = bounds.xy + toLamp[lamp] * (min(max(halfSize.x, halfSize.y), min(toEdge.x, toEdge.y)) + 4.);
    received[lamp] = lamplight(lamp, range) * visibility(litSide)[lamp];
  }
  gl_Position = project(bounds.xy + turn(local, pose.xy));
}
#else
float roundedBox(vec2 at, vec2 size, float radius) {
  vec2 beyond = abs(at) - size + radius;
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - radius;
}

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
float crackEdge(float wear) {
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

vec3 surfaceNormal(float outside) {
  float least = min(halfSize.x, halfSize.y);
  vec2 lean = local / halfSize;
  if (features.x < least) {
    // A brick is a shallow dome with a bevelled rim.
    float bevel = least * .5;
    vec2 rim = sign(local) * max(abs(local) - halfSize + bevel, 0.);
    lean = lean * .24 + rim / (length(rim) + 1e-3) * .7 * smoothstep(-bevel, 0., outside);
  }
  return normalize(vec3(turn(lean, state.xy), sqrt(max(1e-3, 1. - dot(lean, lean)))));
}

void main() {
  float outside = roundedBox(local, halfSize, features.x), gloss = material.a;
  vec3 colour = material.rgb, normal = surfaceNormal(outside);
  float rim = 1. - normal.z;
  vec3 inner = colour + .25 * sqrt(colour); // light that has passed through the glass is a little paler

  int mark = int(features.y);
  float wear = state.z;
  // A bright highlight beside a white star would spoil its outline.
  float polish = mark == STAR ? .12 : 1.;

  // Its own emission and a faint sky keep a piece's colour readable in the dark.
  vec3 light = colour * (.07 + .5 * normal.z * normal.z);
  light += inner * gloss * 1.1 * smoothstep(.25, .95, dot(normal.xy, vec2(.4, .92))) * normal.z;
  light += (1. - gloss) * colour * .55 * max(0., -normal.y);
  light += vec3(.5, .6, .9) * polish * (.8 * gloss + .06) * pow(max(0., dot(normal, vec3(-.33, -.52, .788))), 34.);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    if (lamps[lamp].z <= 0.) break;
    vec3 towards = normalize(vec3(toLamp[lamp], .5));
    float power = sqrt(dot(received[lamp], vec3(.5, .4, .1)));
    float diffuse = max(0., dot(normal, towards));
    float highlight = pow(max(0., dot(normal, normalize(towards + vec3(0, 0, 1)))), mix(14., 60., gloss));
    float caustic = gloss * smoothstep(.25, .95, -dot(normal.xy, toLamp[lamp])) * normal.z;
    light += colour * mix(received[lamp] * 2.2, vec3(power * .7), gloss) * diffuse;
    light += inner * 2.4 * power * caustic;
    light += mix(vec3(1), near, .4) * power * mix(.5, 3., gloss) * polish * highlight;
    light += received[lamp] * .5 * rim * rim * diffuse;
  }

  if (wear > .01) {
    float crack = crackEdge(wear);
    light = mix(light + inner * .9 * coverage(crack - .7), light * .04, coverage(crack + .25));
  }

  float marked = coverage(markEdge(mark, local / markSize) * markSize);
  // Red looks dark to some eyes, so a star's piece also has a bright rim.
  if (mark == STAR) light = mix(light, vec3(2., 1.1, .55), coverage(-outside - 1.3));
  light = mix(light, mark == STAR || mark > DOTS ? vec3(2.6, 1.9, 1.3) : light * .1, marked);

  vec3 shown = mix(tone(light), .8 + .2 * tone(colour * 3.), features.z);
  float body = coverage(outside);
  float contact = .5 * (1. - features.z) * pow(clamp(1. - outside / (CONTACT_SHADOW * features.w), 0., 1.), 2.);
  gl_FragColor = vec4(shown * body, mix(contact, 1., body)) * state.w;
}
#endif
