// Bakes a scene: the way that an edge faces in red and green, the layer in blue, and the root of its shine in alpha.
// Grain, haze and contact shadows are small changes of layer, since a nearer layer is darker.

#ifndef VERTEX
uniform sampler2D blurred;

const float RIM = 2.2, STAR_SPACING = 30.;

vec2 sceneAt(vec2 offset) {
  return layerAndShine(textureLod(source, share + offset / SCENE_SIZE, 0.));
}

// Points outwards where the paper ends within RIM. A window is not an edge.
vec2 edge(vec2 own) {
  vec2 outwards = vec2(0);
  for (float side = 0.; side < 6.; side++) {
    vec2 direction = turn(vec2(1, 0), side * 1.047);
    vec2 beside = sceneAt(direction * RIM * (1. - .4 * mod(side, 2.)));
    outwards += direction * clamp(own.x - beside.x - 3. * beside.y, 0., 1.);
  }
  return outwards / max(2., length(outwards));
}

float stars(vec2 point) {
  vec2 cell = floor(point / STAR_SPACING);
  vec2 star = (cell + .1 + .8 * vec2(lattice(cell), lattice(cell + 99.))) * STAR_SPACING;
  float size = pow(lattice(cell + 500.), 7.), range = distance(point, star) / (.55 + .7 * size);
  return size * exp(-range * range) * smoothstep(620., 60., point.y);
}

void main() {
  vec2 point = SCENE_CORNER + share * SCENE_SIZE, own = sceneAt(vec2(0));
  vec3 soft = texture(blurred, share).rgb;
  float layer = min(3., own.x / max(.05, 1. - own.y)), isPaper = min(1., layer);
  // Mist lies on a layer where it sinks behind a nearer one, and a contact shadow right beside that.
  vec2 nearer = clamp(3. * soft.rg - layer, 0., 1.);
  float grain = noise(point * .8).x + noise(turn(point, .5) * vec2(.07, .45)).x + .8 * noise(point * .03).x - 1.4;
  float shaded = layer + isPaper * (.55 * nearer.x - .5 * nearer.y + .09 * grain);
  float bloom = soft.b * soft.b * (1. - .2 * layer);
  float shine = max(own.y * (1. + .1 * grain), .7 * bloom) + .15 * bloom + .8 * stars(point) * (1. - isPaper);
  gl_FragColor = vec4(.5 + .5 * edge(own), (shaded + .2) / 3.4, sqrt(shine) + .008 * grain);
}
#endif
