export const comfort = {
  music: "음악",
  musicOff: "끔",
  highContrast: "고대비",
  highContrastDetail: "굵은 테두리와 단색 배경",
};
