// What a request throws if the program refuses it.

/** @import { FailureReply } from "./replies.js" */

export class Failure extends Error {
  /** @param {FailureReply} reply */
  constructor({ message, code, html }) {
    super(message);
    this.code = code;
    this.html = html;
  }
}
