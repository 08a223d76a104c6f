// Usage: node launch.mjs slack SEED_JSON | telegram. Prints the emulator's URL once it is listening.
import { subscribe } from "node:diagnostics_channel";

// With no webhook set, an emulator has no reason to connect to anything. Exit code 3 fails the test.
subscribe("net.client.socket", () => process.exit(3));
// Ends with the test, even one that is killed.
process.stdin.on("end", () => process.exit(0)).resume();

const launchers = {
  async slack(seed) {
    const { createEmulator } = await import("emulate");
    const options = { service: "slack", hostname: "127.0.0.1", port: 0, seed: { slack: JSON.parse(seed) } };
    return new URL((await createEmulator(options)).url).port;
  },
  async telegram() {
    const { default: TelegramServer } = await import("telegram-test-api");
    const emulator = new TelegramServer({ host: "127.0.0.1", storeTimeout: 600 });
    emulator.config.port = 0; // The constructor takes 0 for "unset".
    await emulator.start();
    return emulator.server.address().port;
  },
};

const [name, ...rest] = process.argv.slice(2);
console.log(`http://127.0.0.1:${await launchers[name](...rest)}`);
