// What a table's page has sent, kept until a state shows that it has had its effect.

export class Outbox {
  /** @type {TableState} */
  #state = null;
  /** @type {Map<string, { message: Message } & Sending>} */
  #pending = new Map();

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * With the version that it saw, a message that is sent twice does its work once.
   * @type {Act}
   */
  act = (message, how = {}) => {
    if (how.until) this.#pending.set(message.type, { message, ...how });
    this.send(how.anyVersion ? message : { ...message, version: this.#state.version });
  };

  /** @param {string} type */
  isPending = (type) => this.#pending.has(type);

  /** @type {(state: TableState, isBack: boolean) => void} */
  saw(state, isBack) {
    this.#state = state;
    for (const [type, { message, ...how }] of this.#pending) {
      if (how.until(state)) this.#pending.delete(type);
      else if (isBack) this.act(message, how);
    }
  }

  /** @param {string} rule */
  refused(rule) {
    if (rule !== "stale") this.#pending.clear();
    // Someone's connection came or went just as it was tapped.
    for (const { message, ...how } of this.#pending.values()) if (!how.anyVersion) this.act(message, how);
  }
}

/**
 * For a message that is wanted for as long as the table offers it.
 * @type {(type: string, more?: object) => [Message, Sending]}
 */
export const whileOffered = (type, more = {}) => [{ type, ...more }, { until: (state) => !state.may.includes(type) }];
