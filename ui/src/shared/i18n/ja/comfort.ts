export const comfort = {
  music: "音楽",
  musicOff: "オフ",
  highContrast: "高コントラスト",
  highContrastDetail: "輪郭を太く、背景を無地にします",
};
