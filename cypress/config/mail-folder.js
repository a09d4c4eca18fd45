const fs = require('node:fs/promises');
const path = require('node:path');
const { setTimeout: pause } = require('node:timers/promises');
const { simpleParser } = require('mailparser');

const TIMEOUT_MS = 20_000;

/** Waits until a shop's mail folder has a mail to that address with that text in its subject. */
exports.mailTo = async (folder, email, subject) => {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await pause(100)) {
    const names = (await fs.readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
    for (const name of names.sort().reverse()) {
      const content = await fs.readFile(path.join(folder, name));
      const mail = content.includes(email) ? await simpleParser(content) : undefined;
      if (mail?.subject?.includes(subject)) return mail;
    }
  }
  throw new Error(`No mail to ${email} with "${subject}" came to ${folder}.`);
};
