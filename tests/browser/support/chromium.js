/** The scripts find the system's Chromium and name it in CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
