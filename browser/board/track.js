// Where a ring's cards lie. A rounded rectangle fills a phone's screen, and so gives larger cards than a circle.

const LARGEST_CARD = 104;

export class Track {
  radius = 0;
  length = 0;
  half = [0, 0];

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} count
   */
  constructor(width, height, count) {
    this.width = width;
    this.height = height;
    this.count = count;
    // The cards' size and the track's length depend on each other, and settle in a few steps.
    this.card = 44;
    for (let step = 0; step < 6; step += 1) {
      this.#lay();
      this.card = Math.min((0.96 * this.length) / count, LARGEST_CARD, Math.min(width, height) / 5.6);
    }
    this.#lay();
  }

  #lay() {
    const [across, down] = [this.width - this.card - 6, this.height - this.card - 6];
    this.radius = Math.min(1.75 * this.card, across / 2, down / 2);
    this.half = [across / 2 - this.radius, down / 2 - this.radius];
    this.length = 4 * (this.half[0] + this.half[1]) + 2 * Math.PI * this.radius;
  }

  /**
   * `place` counts cards clockwise from card 1, at the top, and need not be whole.
   * Gives the point that is `inwards` of the track there, and the heading of the track in degrees.
   * @param {number} place
   */
  at(place, inwards = 0) {
    const [[halfX, halfY], quarter] = [this.half, (Math.PI * this.radius) / 2];
    let along = ((((place / this.count) * this.length + halfX) % this.length) + this.length) % this.length;
    for (let side = 0; ; side += 1) {
      const [straight, away] = side % 2 ? [halfY, halfX] : [halfX, halfY];
      if (along <= 2 * straight + quarter || side === 3) {
        const bend = Math.max(along - 2 * straight, 0) / this.radius;
        const x = Math.min(along, 2 * straight) - straight + (this.radius - inwards) * Math.sin(bend);
        const y = -away - (this.radius - inwards) * Math.cos(bend);
        const [cos, sin] = [Math.cos((side * Math.PI) / 2), Math.sin((side * Math.PI) / 2)];
        const heading = side * 90 + (bend * 180) / Math.PI;
        return { x: this.width / 2 + x * cos - y * sin, y: this.height / 2 + x * sin + y * cos, heading };
      }
      along -= 2 * straight + quarter;
    }
  }
}
