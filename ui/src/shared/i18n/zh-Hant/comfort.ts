export const comfort = {
  music: "音樂",
  musicOff: "關",
  highContrast: "高對比",
  highContrastDetail: "加粗外框，使用單色背景",
};
