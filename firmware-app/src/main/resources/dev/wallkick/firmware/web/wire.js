// The pad's line to the cabinet. Each post carries the edges that no answer has counted yet, so none is lost or doubled.

const SEATED_MILLIS = 200;
const QUEUED_MILLIS = 400;
const RETRY_MILLIS = 100;
const SILENCE_MILLIS = 750;
const PATIENCE_MILLIS = 3000;
const MOST_EDGES = 64;
const [CONFLICT, GONE] = [409, 410];

/** The answer's fields and its status, which is 0 if there was none. */
export async function post(what, token = "none", body = "") {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MILLIS);
  try {
    const answer = await fetch("/pad/" + what, { method: "POST", headers: { "Wallkick-Token": token }, body, keepalive: what === "hide", signal: abort.signal });
    return { ...await answer.json(), status: answer.status };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** Reports for one token until it is closed, and tells the page: onStatus(answer), onLost() and onGone(). */
export class Wire {
  /** The last answer's. While it is 0, presses are thrown away. */
  stamp = 0;
  first = 0;
  edges = [];
  closed = false;
  wake = () => {};

  constructor(token, page) {
    Object.assign(this, { token, page });
    this.run();
  }

  send(edges) {
    if (!this.stamp) return;
    this.edges.push(...edges.map(([button, down]) => (down ? "+" : "-") + button));
    this.wake();
  }

  /** The cabinet has let go of every button, or is about to. */
  letGo() {
    clearTimeout(this.silence);
    this.stamp = 0;
    this.edges = [];
    if (!this.closed) this.page.onLost();
  }

  hide() {
    this.hidden = true;
    this.letGo();
    post("hide", this.token);
  }

  show() {
    this.hidden = document.hidden;
    this.wake();
  }

  close() {
    this.closed = true;
    this.letGo();
  }

  async run() {
    this.hidden = document.hidden;
    while (!this.closed) {
      const rest = this.hidden ? PATIENCE_MILLIS : await this.report();
      if (rest) await new Promise((resolve) => setTimeout(this.wake = resolve, rest));
    }
  }

  /** Returns how long to rest if nothing is pressed. */
  async report() {
    const stamp = this.stamp;
    const answer = await post("keys", this.token, [stamp, this.first, ...this.edges.slice(0, MOST_EDGES)].join(" "));
    if (this.closed || this.hidden || stamp !== this.stamp) return 0;
    if (answer.status === GONE) {
      this.close();
      this.page.onGone();
    } else if (answer.status === CONFLICT) {
      this.letGo();
    } else if (!answer.stamp) {
      if (!stamp) this.page.onLost();
      return stamp ? RETRY_MILLIS : QUEUED_MILLIS;
    } else {
      this.edges.splice(0, answer.next - this.first);
      this.first = answer.next;
      this.stamp = answer.stamp;
      clearTimeout(this.silence);
      this.silence = setTimeout(() => this.letGo(), SILENCE_MILLIS);
      this.page.onStatus(answer);
      if (!this.edges.length) return answer.place ? QUEUED_MILLIS : SEATED_MILLIS;
    }
    return 0;
  }
}
