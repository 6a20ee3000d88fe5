<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hanpan.Hanpan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Hanpan</name>
  <name xml:lang="ko">한판</name>
  <summary>Games for friends on one Wi-Fi</summary>
  <summary xml:lang="ko">같은 와이파이에 있는 친구들과 한판 해요</summary>
  <developer_name>The Hanpan authors</developer_name>
  <description>
    <p>
      Four games to play together, with no account and no server: football with cards and dice, a town to build, a
      board of towns to buy, and a storm of bullets to dodge. Bots fill empty seats, and a game goes on when a laptop
      drops out.
    </p>
    <p xml:lang="ko">
      계정도 서버도 없이 함께 즐기는 네 가지 게임이에요. 카드와 주사위로 미식축구를 하고, 마을을 짓고, 땅을 사고,
      쏟아지는 총알을 피해요. 빈자리는 봇이 채우고, 노트북 하나가 끊겨도 게임은 이어져요.
    </p>
  </description>
  <launchable type="desktop-id">hanpan.desktop</launchable>
  <provides>
    <binary>hanpan</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
