<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.sheepfold.puzzles</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Sheepfold developers</developer_name>

  <name>Sheepfold</name>
  <name xml:lang="zh_CN">叠叠羊</name>
  <summary>Triple-tile puzzles that can always be won, and Gomoku</summary>
  <summary xml:lang="zh_CN">局局有解的三消游戏，还能下五子棋</summary>
  <description>
    <p>Clear a layered board by collecting tiles in threes. Deals are proved winnable and their difficulty is measured, and when you lose you can see where.</p>
    <p xml:lang="zh_CN">从层层叠叠的牌堆里取牌，凑齐三张就消除。每一局都验证过有解，难度经过实测；输了还能复盘，看看错在哪一步。</p>
    <p>There is a campaign, a daily challenge, free play, and Gomoku against the computer or a friend. It plays offline, with no adverts and no account.</p>
    <p xml:lang="zh_CN">有闯关、每日挑战和自由模式，还有可人机、可双人的五子棋。全程离线，没有广告，无需账号。</p>
  </description>

  <launchable type="desktop-id">Sheepfold.desktop</launchable>
  <provides>
    <binary>sheepfold</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1"/>

  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
