// Draws points in space on a canvas, through a camera's lens.

export const INK = "#e8eef7";
export const NIGHT = "#0b1220";

export class Pen {
  constructor(context, lens) {
    Object.assign(this, lens, { context });
    context.lineJoin = context.lineCap = "round";
  }

  trace(points) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.project(point));
  }

  line(points, colour, { alpha = 1, width = 1, dash = [] } = {}) {
    this.trace(points);
    Object.assign(this.context, { strokeStyle: colour, globalAlpha: alpha, lineWidth: width });
    this.context.setLineDash(dash);
    this.context.stroke();
  }

  fill(points, colour, alpha = 1) {
    this.trace(points);
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill();
  }

  /** A star that faces the viewer, with its radius in pixels. */
  burst(point, radius, colour, alpha) {
    const [x, y] = this.project(point);
    this.context.beginPath();
    for (let corner = 0; corner < 18; corner++) {
      const [reach, angle] = [radius * (corner % 2 ? 0.45 : 1), (corner * Math.PI) / 9];
      this.context.lineTo(x + reach * Math.sin(angle), y + reach * Math.cos(angle));
    }
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill();
  }

  /** A soft sphere, with its radius in units of distance. */
  ball(point, radius, colour, alpha) {
    const [[x, y], reach] = [this.project(point), radius * this.scale];
    const shade = this.context.createRadialGradient(x - reach / 4, y - reach / 3, 0, x, y, reach);
    shade.addColorStop(0, colour);
    shade.addColorStop(0.9, `${colour}70`);
    shade.addColorStop(1, `${colour}18`);
    this.context.beginPath();
    this.context.arc(x, y, reach, 0, 2 * Math.PI);
    Object.assign(this.context, { fillStyle: shade, globalAlpha: alpha });
    this.context.fill();
  }

  /** Centred text at a pixel, outlined so that it reads over anything. */
  text(words, [x, y], colour, { alpha = 1, size = 12, weight = 600 } = {}) {
    Object.assign(this.context, {
      font: `${weight} ${size}px system-ui, sans-serif`,
      textAlign: "center",
      globalAlpha: alpha,
      fillStyle: colour,
      strokeStyle: NIGHT,
      lineWidth: 3,
    });
    this.context.setLineDash([]);
    this.context.strokeText(words, x, y, 240);
    this.context.fillText(words, x, y, 240);
  }
}
