// Keeps the address (#slots) in step with the screen, so that links and the Back button work.

export const nameInAddress = () => location.hash.slice(1) || "home";

export class Address {
  #name = "";
  #goingBack = false;

  /** @param {Send} send */
  constructor(send) {
    addEventListener("hashchange", () => {
      if (!this.#goingBack) return send(["open", nameInAddress()]);
      this.#goingBack = false;
      this.follow(this.#name);
    });
  }

  /** @param {string} name The screen that is now showing. */
  follow(name) {
    this.#name = name;
    if (this.#goingBack || name === nameInAddress()) return;
    if (name !== "home") {
      history.pushState({ fromHome: nameInAddress() === "home" }, "", `#${name}`);
    } else if (history.state?.fromHome) {
      this.#goingBack = true;
      history.back();
    } else {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }
}
