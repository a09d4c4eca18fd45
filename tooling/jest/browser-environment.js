const { TestEnvironment } = require('jest-environment-jsdom');

/** jsdom, plus the standard globals that it leaves out. */
module.exports = class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { TextEncoder, TextDecoder });
    // Node's own structuredClone would return objects of another realm, which Jest finds unequal.
    this.global.structuredClone = (value) => this.global.JSON.parse(JSON.stringify(value));
  }
};
