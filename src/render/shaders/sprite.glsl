// A picture from the atlas, warmed by the lamps unless it shines by itself.

varying vec2 inAtlas;
varying vec4 shade;

#ifdef VERTEX
attribute vec4 bounds; // centre, half-size
attribute vec4 cell; // left, top, right, bottom
attribute vec4 tint; // colour, opacity
attribute vec4 pose; // angle, shine, 1 if it only adds light

void main() {
  vec2 point = bounds.xy + turn(position.xy * bounds.zw, pose.x);
  vec3 light = vec3(0);
  for (int lamp = 0; lamp < lampCount && pose.y < 1.; lamp++) light += lamplight(lamp, distance(lampAt(lamp), point));
  shade = vec4(tint.rgb * mix(vec3(.62, .6, .74) + .6 * tone(light), vec3(1), pose.y), 1. - pose.z) * tint.a;
  inAtlas = mix(cell.xy, cell.zw, position.xy * .5 + .5);
  gl_Position = project(point);
}
#else
uniform sampler2D atlas;

void main() {
  gl_FragColor = texture(atlas, inAtlas, -.6) * shade;
}
#endif
