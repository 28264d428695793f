// The judge's line to a sandbox. The page starts and ends the worker, since Firefox can deadlock on starting one here.

import { goesOnAfter } from "../sandbox/batch.js";

/** @import { Given, Inspect, Ran, Runs, Signal } from "../protocol.js" */

const START_SECONDS = 120;
let opened = 0;

export class Sandbox {
  #number = ++opened;
  #port;
  /** @type {(signal: Signal) => void} */
  #receive = () => {};
  isEnded = false;
  isReady = false;

  /** @param {"python" | "node"} kind */
  constructor(kind) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data ?? {});
    self.postMessage({ open: kind, sandbox: this.#number }, { transfer: [port2] });
    this.ready = this.#expect("isReady").then(() => void (this.isReady = true));
    // Whoever first needs it hears of a failure.
    this.ready.catch(() => {});
  }

  /** @param {Inspect} task */
  async inspect(task) {
    await this.ready;
    this.#port.postMessage(task);
    return (await this.#expect("inspected")).inspected;
  }

  /**
   * The runs, up to and with any that had to be stopped from here, which ends this sandbox.
   * @param {Runs} task
   * @param {number} grace seconds in which it may stop a run itself
   * @param {() => void} onRun
   * @returns {Promise<Ran[]>}
   */
  async run(task, grace, onRun) {
    await this.ready;
    return new Promise((resolve, reject) => {
      /** @type {Ran[]} */
      const runs = [];
      let [output, timer, started] = ["", 0, performance.now()];
      const stop = () => {
        this.end();
        resolve([...runs, { ending: { kind: "outOfTime" }, output, errors: "", log: "", seconds: (performance.now() - started) / 1000 }]);
      };
      const allow = (/** @type {Given} */ { seconds }) => (timer = setTimeout(stop, (seconds + grace) * 1000));
      this.#receive = ({ answer, ran, failure }) => {
        if (!answer && !ran && !failure) return;
        clearTimeout(timer);
        if (failure) return this.#fail(failure, reject);
        output += answer ?? "";
        if (ran) {
          runs.push(ran);
          [output, started] = ["", performance.now()];
          onRun();
        }
        const isOver = runs.length === task.inputs.length || (ran && !goesOnAfter(ran, task.inputs[runs.length - 1]));
        if (!isOver) return void allow(task.inputs[runs.length]);
        this.#receive = () => {};
        resolve(runs);
      };
      allow(task.inputs[0]);
      this.#port.postMessage(task);
    });
  }

  end() {
    this.isEnded = true;
    this.#receive = () => {};
    this.#port.close();
    self.postMessage({ sandbox: this.#number });
  }

  /**
   * @param {keyof Signal} field that of the reply
   * @returns {Promise<Signal>}
   */
  #expect(field) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#fail(`no reply in ${START_SECONDS} s`, reject), START_SECONDS * 1000);
      this.#receive = (signal) => {
        if (signal.failure || signal[field]) clearTimeout(timer);
        if (signal.failure) this.#fail(signal.failure, reject);
        else if (signal[field]) resolve(signal);
      };
    });
  }

  /**
   * @param {string} why
   * @param {(error: Error) => void} reject
   */
  #fail(why, reject) {
    this.end();
    reject(new Error(why));
  }
}
