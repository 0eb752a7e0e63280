<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.sheepfold.puzzles</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Sheepfold developers</developer_name>

  <name>Sheepfold</name>
  <name xml:lang="zh_CN">叠叠羊</name>
  <name xml:lang="zh_TW">疊疊羊</name>
  <name xml:lang="zh_HK">疊疊羊</name>
  <name xml:lang="ja">かさね羊</name>
  <name xml:lang="ko">차곡양</name>
  <name xml:lang="es">Redil</name>
  <summary>Triple-tile puzzles that can always be won, and Gomoku</summary>
  <summary xml:lang="zh_CN">局局有解的三消游戏，还能下五子棋</summary>
  <summary xml:lang="zh_TW">局局有解的三消遊戲，還能下五子棋</summary>
  <summary xml:lang="zh_HK">局局有解的三消遊戲，還能下五子棋</summary>
  <summary xml:lang="ja">必ず解ける3枚そろえパズルと五目並べ</summary>
  <summary xml:lang="ko">깰 수 있는 판만 나오는 타일 퍼즐과 오목</summary>
  <summary xml:lang="es">Tríos de fichas que siempre tienen solución, y gomoku</summary>
  <description>
    <p>Clear a layered board by collecting tiles in threes. Deals are proved winnable and their difficulty is measured, and when you lose you can see where.</p>
    <p xml:lang="zh_CN">从层层叠叠的牌堆里取牌，凑齐三张就消除。每一局都验证过有解，难度经过实测；输了还能复盘，看看错在哪一步。</p>
    <p xml:lang="zh_TW">從層層疊疊的牌堆裡取牌，湊齊三張就消除。每一局都驗證過有解，難度經過實測；輸了還能覆盤，看看錯在哪一步。</p>
    <p xml:lang="zh_HK">從層層疊疊的牌堆裡取牌，湊齊三張就消除。每一局都驗證過有解，難度經過實測；輸了還能覆盤，看看錯在哪一步。</p>
    <p xml:lang="ja">重なった牌を3枚ずつそろえて、盤面を空にしましょう。配牌は解けることを確認済みで、難易度も測定済み。負けたときは、どこで間違えたかを振り返れます。</p>
    <p xml:lang="ko">겹겹이 쌓인 타일을 3개씩 모아 판을 비우세요. 깰 수 있는 판인지 검증하고 난이도도 측정했어요. 졌을 때는 어디서 틀렸는지 볼 수 있어요.</p>
    <p xml:lang="es">Despeja un tablero de varias capas juntando las fichas de tres en tres. Los repartos tienen solución comprobada y dificultad medida, y si pierdes puedes ver dónde fallaste.</p>
    <p>There is a campaign, a daily challenge, free play, and Gomoku against the computer or a friend. It plays offline, with no adverts and no account.</p>
    <p xml:lang="zh_CN">有闯关、每日挑战和自由模式，还有可人机、可双人的五子棋。全程离线，没有广告，无需账号。</p>
    <p xml:lang="zh_TW">有闖關、每日挑戰和自由模式，還有可與電腦或朋友對弈的五子棋。全程離線，沒有廣告，不需帳號。</p>
    <p xml:lang="zh_HK">有闖關、每日挑戰和自由模式，還有可與電腦或朋友對弈的五子棋。全程離線，沒有廣告，不需帳號。</p>
    <p xml:lang="ja">冒険、日替わり、フリーの各モードに加え、コンピューターや友だちと対戦できる五目並べも。オフラインで遊べて、広告もアカウント登録もありません。</p>
    <p xml:lang="ko">모험, 일일 도전, 자유 모드와 컴퓨터나 친구와 두는 오목이 있어요. 광고도 계정도 없이 오프라인으로 즐겨요.</p>
    <p xml:lang="es">Incluye campaña, reto diario, juego libre y gomoku contra la máquina o contra otra persona. Funciona sin conexión, sin anuncios y sin cuenta.</p>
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
