<?xml version="1.0" encoding="UTF-8"?>
<!-- The translations are model-translated, and not checked by native speakers. -->
<component type="desktop-application">
  <id>games.brickout.Brickout</id>
  <name>Brickout</name>
  <summary>Break bricks, alone or with friends</summary>
  <summary xml:lang="de">Zerstöre Steine, allein oder mit Freunden</summary>
  <summary xml:lang="es">Rompe ladrillos, a solas o con amigos</summary>
  <summary xml:lang="fr">Casse des briques, en solo ou entre amis</summary>
  <summary xml:lang="ja">ひとりでも友だちとでも遊べるブロック崩し</summary>
  <summary xml:lang="pl">Rozbijaj cegły w pojedynkę lub ze znajomymi</summary>
  <summary xml:lang="pt-BR">Quebre tijolos, sozinho ou com amigos</summary>
  <summary xml:lang="ru">Разбивай кирпичи в одиночку или с друзьями</summary>
  <summary xml:lang="zh-CN">独自或和朋友一起打砖块</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A retro arcade. Play through five worlds of bricks and bosses, climb a new tower every day,
      or draw your own levels. The dice game Strike Out is included.
    </p>
    <p xml:lang="de">Eine Retro-Spielhalle. Spiel dich durch fünf Welten voller Steine und Bosse, erklimme jeden Tag einen neuen Turm oder baue eigene Level. Das Würfelspiel Strike Out ist auch dabei.</p>
    <p xml:lang="es">Un arcade retro. Recorre cinco mundos de ladrillos y jefes, sube una torre nueva cada día o dibuja tus propios niveles. Incluye el juego de dados Strike Out.</p>
    <p xml:lang="fr">Une salle d'arcade rétro. Traverse cinq mondes de briques et de boss, gravis une nouvelle tour chaque jour ou dessine tes propres niveaux. Le jeu de dés Strike Out est inclus.</p>
    <p xml:lang="ja">レトロなアーケードゲームです。ブロックとボスが待つ5つのワールドを進み、毎日新しいタワーに登り、自分のレベルも作れます。サイコロゲーム「ストライクアウト」も入っています。</p>
    <p xml:lang="pl">Salon gier w stylu retro. Przejdź pięć światów pełnych cegieł i bossów, codziennie wspinaj się na nową wieżę albo rysuj własne poziomy. W zestawie jest gra w kości Strike Out.</p>
    <p xml:lang="pt-BR">Um fliperama retrô. Atravesse cinco mundos de tijolos e chefes, suba uma torre nova a cada dia ou desenhe seus próprios níveis. Inclui o jogo de dados Strike Out.</p>
    <p xml:lang="ru">Аркада в стиле ретро. Пройди пять миров с кирпичами и боссами, каждый день поднимайся на новую башню или рисуй свои уровни. Есть и игра в кости Strike Out.</p>
    <p xml:lang="zh-CN">复古街机游戏。闯过五个满是砖块和首领的世界，每天攀登一座新的高塔，或者绘制自己的关卡。另附骰子游戏“三振出局”。</p>
    <p>Up to four can play, with a mouse, a keyboard or gamepads.</p>
    <p xml:lang="de">Bis zu vier können mitspielen, mit Maus, Tastatur oder Gamepads.</p>
    <p xml:lang="es">Pueden jugar hasta cuatro, con ratón, teclado o mandos.</p>
    <p xml:lang="fr">Jusqu'à quatre joueurs, à la souris, au clavier ou à la manette.</p>
    <p xml:lang="ja">マウス、キーボード、ゲームパッドで4人まで遊べます。</p>
    <p xml:lang="pl">Mogą grać nawet cztery osoby, na myszy, klawiaturze lub padach.</p>
    <p xml:lang="pt-BR">Até quatro pessoas podem jogar, com mouse, teclado ou controles.</p>
    <p xml:lang="ru">Играть можно вчетвером: мышью, на клавиатуре или на геймпадах.</p>
    <p xml:lang="zh-CN">最多四人游玩，可用鼠标、键盘或手柄。</p>
  </description>
  <launchable type="desktop-id">brickout.desktop</launchable>
  <provides>
    <binary>brickout</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-01"/>
  </releases>
</component>
