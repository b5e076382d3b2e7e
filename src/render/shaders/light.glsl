// One lamp's pool, less its shadows, added to the sum of all light. Alpha takes only the heart of the pool.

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
const float HEART = 7000.; // the square of its radius

void main() {
  float range = length(fromLamp), seen = 1. - pool.w * hiddenAt(fromLamp, range, pool.z).r;
  vec3 colour = mix(nearColour, farColour, fading(range, pool.xy)) * falloff(range, pool.xy) * seen;
  float core = HEART / (HEART + range * range);
  gl_FragColor = vec4(colour, max(colour.r, max(colour.g, colour.b)) * core * core);
}
#endif
