/**
 * Runs in the page before its scripts, in a test that never looks at the picture. The game paints each frame as usual,
 * but no shader is compiled, and no texture is filled. Tests that have the picture check those.
 */
export function omitPicture() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    'compileShader',
    'linkProgram',
    'useProgram',
    'texSubImage2D',
    'generateMipmap',
    'clear',
  ])
    gl[name] = () => {};
  gl.getProgramParameter = (_, name) => (name === gl.LINK_STATUS ? true : 0);
  gl.getProgramInfoLog = () => '';
  gl.getShaderInfoLog = () => '';
  const sketch = CanvasRenderingContext2D.prototype;
  const { drawImage } = sketch;
  sketch.drawImage = function (source, ...place) {
    if (!(source instanceof HTMLImageElement)) drawImage.call(this, source, ...place);
  };
}
