// Small life in a scene: a few clouds that drift behind the paper, and motes that show only where light falls.

varying vec2 local, inScene;
varying vec3 colour;
flat varying float cloud; // a cloud's own random number, or below 0 for a mote

#ifdef VERTEX
const float CLOUDS = 6.;

void main() {
  float index = position.z;
  vec3 luck = vec3(lattice(vec2(index, 1)), lattice(vec2(index, 2)), lattice(vec2(index, 3)));
  bool isCloud = index < CLOUDS;
  vec2 size = isCloud ? vec2(150, 24) * (.8 + .6 * luck.z) : vec2(1.3 + 1.9 * luck.z * luck.z);
  vec2 drift = isCloud ? vec2(2. + 3. * luck.z, 0) : vec2(8. * luck.z - 4., -3. - 4. * luck.x);
  vec2 start = isCloud ? vec2(index * .382, (index + luck.y) / CLOUDS * .45 + .14) : luck.xy;
  vec2 at = SCENE_CORNER - size + mod(start * SCENE_SIZE + drift * clock, SCENE_SIZE + 2. * size);
  if (!isCloud) at += 9. * sin(clock * (.3 + .4 * luck.yz) + index);
  local = position.xy;
  cloud = isCloud ? 40. * luck.x : -1.;
  inScene = (at + local * size - SCENE_CORNER) / SCENE_SIZE;
  gl_Position = project(at + local * size);

  vec3 light = LIGHT_RANGE * textureLod(lightSum, project(at).xy * .5 + .5, 0.).rgb;
  float twinkle = .6 + .4 * sin(clock * (1. + luck.y) + index);
  colour = isCloud ? tone(ambient * (ambientBottom + ambientTop + paperTint) * .6 + .03 * paperGlow) : tone(light + dot(light, LUMINANCE)) * twinkle * smoothstep(.02, .3, dot(light, LUMINANCE));
}
#else
uniform sampler2D baked;

void main() {
  float inside = max(0., 1. - dot(local, local));
  gl_FragColor = vec4(.7 * colour * inside * inside, 0);
  if (cloud < 0.) return;
  // A flat base under a row of billows, and only where the sky is bare.
  vec2 billows = fract(local.x * vec2(2.3, 5.1) + cloud) - .5;
  float height = (1. - local.x * local.x) * (1.9 - dot(billows * billows, vec2(2.2, 1.1))), rise = 1. - local.y;
  float opacity = .2 * clamp((height - rise) * 14., 0., 1.) * min(1., rise) * clamp(2.2 - 10. * textureLod(baked, inScene, 0.).b, 0., 1.);
  gl_FragColor = vec4(colour, .6) * opacity;
}
#endif
