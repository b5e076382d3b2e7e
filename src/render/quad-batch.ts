import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

const FLOATS_PER_ATTRIBUTE = 4;
const STARTING_CAPACITY = 256;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** So many quads. `position` holds the corner and the copy's number. */
export function createQuads(copies: number): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  const numbers = Array.from({ length: copies }, (_, copy) => copy);
  const positions = numbers.flatMap((copy) =>
    CORNERS.flatMap((value, at) => (at % 2 ? [value, copy] : [value])),
  );
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
  geometry.setIndex(numbers.flatMap((copy) => TRIANGLES.map((corner) => corner + copy * 4)));
  geometry.instanceCount = 1;
  return geometry;
}

/** Draws only the first of a geometry's copies. */
export function limitCopies(geometry: InstancedBufferGeometry, copies: number): void {
  geometry.setDrawRange(0, copies * TRIANGLES.length);
}

/** Any number of quads, drawn in one call and refilled each frame. Each has one `vec4` for each attribute. */
export class QuadBatch {
  private readonly geometries: InstancedBufferGeometry[] = [];
  private readonly stride: number;
  private values: Float32Array;
  private buffer: InstancedInterleavedBuffer;
  private length = 0;

  constructor(private readonly attributes: readonly string[]) {
    this.stride = attributes.length * FLOATS_PER_ATTRIBUTE;
    this.values = new Float32Array(STARTING_CAPACITY * this.stride);
    this.buffer = this.createBuffer();
  }

  /** The entries so far in this frame. */
  get count(): number {
    return this.length / this.stride;
  }

  /** A geometry with `copies` quads for each entry. */
  createGeometry(copies = 1): InstancedBufferGeometry {
    const geometry = createQuads(copies);
    this.attach(geometry);
    this.geometries.push(geometry);
    return geometry;
  }

  /** Writes the next attribute. An entry is one call for each attribute, in order. */
  put(x: number, y: number, z: number, w: number): void {
    if (this.length === this.values.length) this.grow();
    const { values, length } = this;
    values[length] = x;
    values[length + 1] = y;
    values[length + 2] = z;
    values[length + 3] = w;
    this.length = length + FLOATS_PER_ATTRIBUTE;
  }

  /** Hands this frame's entries to the geometries, and starts the next frame empty. */
  flush(): void {
    for (const geometry of this.geometries) geometry.instanceCount = this.count;
    if (this.length === 0) return;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.length);
    this.buffer.needsUpdate = true;
    this.length = 0;
  }

  private createBuffer(): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(this.values, this.stride);
    buffer.setUsage(DynamicDrawUsage);
    return buffer;
  }

  private grow(): void {
    const full = this.values;
    this.values = new Float32Array(full.length * 2);
    this.values.set(full);
    this.buffer = this.createBuffer();
    for (const geometry of this.geometries) {
      // Frees the old buffer, and makes three forget the largest count that it could hold.
      geometry.dispose();
      this.attach(geometry);
    }
  }

  private attach(geometry: InstancedBufferGeometry): void {
    this.attributes.forEach((name, index) => {
      const offset = index * FLOATS_PER_ATTRIBUTE;
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, FLOATS_PER_ATTRIBUTE, offset));
    });
  }
}
