import { signal } from "@preact/signals";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** How much the content is enlarged, and where its top left corner then lies in the area. */
export interface ZoomTransform extends Point {
  scale: number;
}

/** Content that can be enlarged and moved inside an area. Smaller than the area, it is centred. */
export class Zoom {
  readonly transform = signal<ZoomTransform>({ scale: 1, x: 0, y: 0 });
  /** The greatest scale. At 1 there is nothing to zoom. */
  readonly maxScale = signal(1);
  private area: Size = { width: 0, height: 0 };
  private content: Size = this.area;

  /** `content` is its size at scale 1. Call it again whenever either size changes. */
  fit(area: Size, content: Size, maxScale: number): void {
    this.area = area;
    this.content = content;
    this.maxScale.value = maxScale;
    this.zoomBy(1);
  }

  /** What lies under `about`, a point in the area, stays there. */
  zoomBy(factor: number, about: Point = { x: this.area.width / 2, y: this.area.height / 2 }): void {
    const from = this.transform.peek();
    const scale = Math.min(Math.max(from.scale * factor, 1), this.maxScale.peek());
    const moved = (axis: keyof Point) => about[axis] - ((about[axis] - from[axis]) * scale) / from.scale;
    this.frame({ scale, x: moved("x"), y: moved("y") });
  }

  panBy(right: number, down: number): void {
    const { scale, x, y } = this.transform.peek();
    this.frame({ scale, x: x + right, y: y + down });
  }

  /** Pans no further than it takes to show a box, given in the area's coordinates. */
  reveal({ x, y, width, height }: Point & Size): void {
    const shift = (start: number, length: number, room: number) =>
      Math.max(-start, Math.min(0, room - start - length));
    const [right, down] = [shift(x, width, this.area.width), shift(y, height, this.area.height)];
    if (right !== 0 || down !== 0) this.panBy(right, down);
  }

  private frame({ scale, x, y }: ZoomTransform): void {
    const within = (start: number, side: keyof Size) => {
      const spare = this.area[side] - this.content[side] * scale;
      return spare >= 0 ? spare / 2 : Math.min(Math.max(start, spare), 0);
    };
    this.transform.value = { scale, x: within(x, "width"), y: within(y, "height") };
  }
}
