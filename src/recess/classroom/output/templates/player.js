// Plays the expected animation and the learner's in step. check/feedback/clips.py describes a clip.
// `paint` is from render/paint.js, which report.py puts before this file.

const SHORTEST = 2, LONGEST = 12; // seconds that a showing takes
const STEP = 0.12; // seconds, within those bounds
const ANY_WIDTH = 1e6; // points that a text may take
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const stored = (id) => JSON.parse(document.getElementById(id).textContent);
const numbers = (text) => text.split(" ").filter(Boolean).map(Number);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Puts a clip's look at a place, which makes it a shape that `paint` takes.
function shapeAt(x, y, look) {
  const [first, second] = look;
  switch (look.at(-1)) {
    case "line":
      return [x, y, x + first, y + second, ...look.slice(2)];
    case "polygon":
      return [first.map(([across, down]) => [x + across, y + down]), ...look.slice(1)];
    case "text":
      return [x, y, ...look.slice(0, -1), ANY_WIDTH, "text"];
    case "image": // its file is not in the page
      return [x, y, first, second, "gray", true, 1, 0, "rectangle"];
    default:
      return [x, y, ...look];
  }
}

// One of the two.
class Side {
  constructor(figure, clip, place) {
    Object.assign(this, { clip, place, length: clip.frames.at(-1)[0] });
    this.still = figure.querySelector("svg");
    this.clock = figure.querySelector(".clock");
    this.canvas = figure.querySelector(".screen").appendChild(make("canvas"));
  }

  show(step) {
    const number = this.clip.frames.findLastIndex(([start]) => start <= step + 1e-6);
    this.tell(this.clip.frames[number][0]);
    this.swap(false);
    if (number !== this.painted) this.paintFrame(number);
  }

  // The checker's own picture is exact, where a thinned clip may lack that very frame.
  rest(step) {
    this.show(step);
    this.swap(Boolean(this.still));
    if (this.still) this.tell(step);
  }

  tell(step) {
    this.clock.textContent = `step ${step + 1}`;
  }

  swap(toStill) {
    this.canvas.hidden = toStill;
    this.still?.toggleAttribute("hidden", !toStill);
  }

  paintFrame(number) {
    const { clip, canvas } = this;
    const [width, height, background] = clip.canvases[clip.frames[number][1]];
    const scale = Math.min(devicePixelRatio, 1600 / Math.max(width, height));
    Object.assign(canvas, { width: width * scale, height: height * scale });
    canvas.className = width > height ? "wide" : "tall";
    const shapes = [[width / 2, height / 2, width, height, background, true, 1, 0, "rectangle"]];
    for (const [first, gone, x, y, look] of clip.shapes) {
      if (first <= number && number < gone) shapes.push(shapeAt(x, y, clip.looks[look]));
    }
    paint(canvas, shapes, scale);
    if (this.place.length) {
      const color = getComputedStyle(canvas).getPropertyValue("--ring");
      canvas.getContext("2d").setLineDash([4, 10]); // until the canvas is next given its size
      paint(canvas, [[...this.place, 34, color, false, 4, "circle"]], scale, false);
    }
    this.painted = number;
  }
}

// How many steps the learner takes to each of the model's, which is often theirs to choose. A right
// answer ends with the model, and a wrong one reaches the first difference with it. But a difference
// at the start or the end (a row left out, say) tells nothing of pace.
function paceOf(sides, moments) {
  if (!moments.length) return sides[1].length / sides[0].length || 1;
  const midway = sides.every((side, n) => moments[n] > 0 && moments[n] < 0.9 * side.length);
  return midway ? moments[1] / moments[0] : 1;
}

// Its clock counts the model's steps.
class Player {
  constructor(box) {
    const clips = box.dataset.clips.split(" ").map(stored);
    this.box = box;
    this.moments = numbers(box.dataset.moments);
    this.sides = [...box.querySelectorAll("figure")].map(
      (figure, n) => new Side(figure, clips[n], numbers(box.dataset.place)),
    );
    const [expected, actual] = this.sides;
    this.differs = this.moments.length === 2;
    this.pace = expected.length ? paceOf(this.sides, this.moments) : 1;
    this.length = Math.max(1, expected.length, Math.ceil(actual.length / this.pace));
    this.seconds = Math.min(LONGEST, Math.max(SHORTEST, STEP * this.length));
    this.addControls();
    this.rest();
  }

  addControls() {
    const controls = this.box.appendChild(make("div", { className: "controls" }));
    this.button = make("button", { className: "main" });
    this.button.onclick = () => (this.playing ? this.pause() : this.play());
    this.scrubber = make("input", { type: "range", min: 0, max: this.length });
    this.scrubber.setAttribute("aria-label", "Place in the animation");
    this.scrubber.oninput = () => {
      this.pause();
      this.show(this.scrubber.value / this.length);
    };
    controls.append(this.button, this.scrubber);
    if (this.differs) {
      const onclick = () => this.rest();
      controls.append(make("button", { className: "ring", textContent: "Difference", onclick }));
    }
  }

  show(share) {
    const step = share * this.length;
    this.share = share;
    this.scrubber.value = step;
    this.sides[0].show(step);
    this.sides[1].show(step * this.pace);
  }

  // On the checker's pictures: of the difference, or else of the middle.
  rest() {
    const steps = this.differs ? this.moments : this.sides.map((side) => Math.ceil(side.length / 2));
    this.pause();
    this.sides.forEach((side, n) => side.rest(steps[n]));
    this.scrubber.value = steps[1] / this.pace;
    this.share = 0;
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.button.textContent = "Play";
  }

  play() {
    let share = this.share < 1 ? this.share : 0;
    let before;
    const step = (now) => {
      share += Math.min(0.1, (now - (before ?? now)) / 1000) / this.seconds;
      before = now;
      const linger = 0.5 / this.seconds; // on the last frame
      if (share > 1 + linger || !this.box.isConnected) return this.rest();
      this.show(Math.min(1, share));
      this.playing = requestAnimationFrame(step);
    };
    this.button.textContent = "Pause";
    this.playing = requestAnimationFrame(step);
  }
}

// Each plays once when it first comes into view, unless the reader has asked for less motion.
function addPlayers(root) {
  const players = new Map();
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        watcher.unobserve(target);
        if (!calm.matches && !players.get(target).playing) players.get(target).play();
      }
    },
    { threshold: 0.5 },
  );
  for (const box of root.querySelectorAll("[data-clips]")) {
    players.set(box, new Player(box));
    watcher.observe(box);
    box.addEventListener("focusin", ({ target }) => {
      watcher.unobserve(box); // the reader has taken over
      // The keyboard would bring only the control into view, and not what it controls.
      if (!target.matches(":focus-visible")) return;
      requestAnimationFrame(() => box.scrollIntoView({ block: "nearest" }));
    });
  }
}
