/** For the app's own words, numbers and points. Text from a player or a file is worded around instead. */
function hasBatchim(word: string): boolean {
  const last = word.replace(/[^가-힣0-9]+$/, "").slice(-1);
  const syllable = last.charCodeAt(0) - "가".charCodeAt(0);
  return syllable >= 0 ? syllable % 28 > 0 : /[013678]/.test(last);
}

const particle = (closed: string, open: string) => (word: string) =>
  word + (hasBatchim(word) ? closed : open);

export const eul = particle("을", "를");
export const eun = particle("은", "는");
export const gwa = particle("과", "와");
export const ieyo = particle("이에요", "예요");
export const iga = (word: string) => (word === "나" ? "내가" : particle("이", "가")(word));
