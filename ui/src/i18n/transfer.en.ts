export const transfer = {
  log: {
    title: "Something went wrong?",
    about:
      "The game notes its errors in a small log on this device. It holds nothing private, and helps with a bug report.",
    save: "Save a copy of the log",
    saved: "A copy of the log was saved.",
  },
};
