// One lamp's pool, less its shadows, added to the sum of all light.

varying vec2 fromLamp;
flat varying vec3 nearColour, farColour;
flat varying vec4 pool; // reach, spread, first row of its shadows, their strength

#ifdef VERTEX
void main() {
  int lamp = int(position.z);
  pool = vec4(poolOf(lamp), (casterOf(lamp)).xy * vec2(1, shadowStrength));
  nearColour = lampColour(lamp, 0.) / LIGHT_RANGE;
  farColour = lampColour(lamp, 1.) / LIGHT_RANGE;
  fromLamp = position.xy * pool.x;
  gl_Position = project(lampAt(lamp) + fromLamp);
}
#else
void main() {
  float range = length(fromLamp), seen = 1. - pool.w * hiddenAt(fromLamp, range, pool.z).r;
  gl_FragColor = vec4(mix(nearColour, farColour, fading(range, pool.xy)) * falloff(range, pool.xy) * seen, 0);
}
#endif
