<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>main</name>
    <message>
        <source>Open the sample.</source>
        <translation>Открыть образец.</translation>
    </message>
    <message>
        <source>Sprites, strips or sheets to open.</source>
        <translation>Спрайты, ленты или листы, которые нужно открыть.</translation>
    </message>
</context>
<context>
    <name>tabard::AboutDialog</name>
    <message>
        <source>About Tabard</source>
        <translation>О программе Tabard</translation>
    </message>
    <message>
        <source>A sprite editor for team colours and old pixel formats.
Free under the MIT licence.</source>
        <translation>Редактор спрайтов для цветов команд и старых форматов пикселей.
Распространяется свободно по лицензии MIT.</translation>
    </message>
    <message>
        <source>Vector instructions: %1</source>
        <translation>Векторные инструкции: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>tabard::AssetList</name>
    <message>
        <source>Missing</source>
        <translation>Файла нет</translation>
    </message>
    <message>
        <source>%1×%2, frames: %3</source>
        <translation>%1×%2, кадров: %3</translation>
    </message>
</context>
<context>
    <name>tabard::Builder</name>
    <message>
        <source>Built: %1. Up to date: %2.</source>
        <translation>Собрано: %1. Без изменений: %2.</translation>
    </message>
    <message>
        <source>Cancelled: %1.</source>
        <translation>Отменено: %1.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>С ошибкой: %1.</translation>
    </message>
    <message>
        <source>The unsaved edits to %1 are not in the build.</source>
        <translation>Несохранённые правки «%1» в сборку не вошли.</translation>
    </message>
    <message>
        <source>Let this project write files in this folder, and in those inside it?</source>
        <translation>Разрешить этому проекту записывать файлы в эту папку и вложенные?</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Разрешить</translation>
    </message>
</context>
<context>
    <name>tabard::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Холст</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>&amp;Вписать в окно</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Double-click a file in the Project panel, or press Ctrl+N.</source>
        <translation>Дважды щёлкните файл на панели «Проект» или нажмите Ctrl+N.</translation>
    </message>
</context>
<context>
    <name>tabard::ColourPicker</name>
    <message>
        <source>Saturation and brightness</source>
        <translation>Насыщенность и яркость</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>RRGGBB, RRGGBBAA, or a name such as fuchsia</source>
        <translation>RRGGBB, RRGGBBAA или имя, например fuchsia</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Непрозрачность</translation>
    </message>
</context>
<context>
    <name>tabard::CommandDialog</name>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>Введите часть названия команды</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Поиск команды</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Click here and press the selected command&apos;s new key</source>
        <translation>Щёлкните в поле и нажмите новую клавишу для выбранной команды</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Без клавиши</translation>
    </message>
    <message>
        <source>Leave the selected command without a key</source>
        <translation>Оставить выбранную команду без клавиши</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>&amp;Сбросить все</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>Вернуть всем командам обычные клавиши</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Changes are kept as they are made</source>
        <translation>Изменения сохраняются сразу</translation>
    </message>
    <message>
        <source>The key was taken from “%1”.</source>
        <translation>Клавиша снята с команды «%1».</translation>
    </message>
</context>
<context>
    <name>tabard::DesignActions</name>
    <message>
        <source>New Sc&amp;ene</source>
        <translation>Новая сц&amp;ена</translation>
    </message>
    <message>
        <source>Maps, crowds and effects, playing as in a game.</source>
        <translation>Карты, толпы и эффекты в движении, как в игре.</translation>
    </message>
    <message>
        <source>New Te&amp;xture</source>
        <translation>Новая текст&amp;ура</translation>
    </message>
    <message>
        <source>A recipe that is generated at any size.</source>
        <translation>Рецепт, по которому текстура создаётся любого размера.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Стычка</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Стрелялка</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>Звёздное небо</translation>
    </message>
    <message>
        <source>Four Viewports</source>
        <translation>Четыре окна</translation>
    </message>
    <message>
        <source>The Lens</source>
        <translation>Линза</translation>
    </message>
    <message>
        <source>Generated Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Turning Logo</source>
        <translation>Эмблема</translation>
    </message>
    <message>
        <source>Banner Texture</source>
        <translation>Текстура знамени</translation>
    </message>
    <message>
        <source>Add a Background…</source>
        <translation>Добавить фон…</translation>
    </message>
    <message>
        <source>Add Stars</source>
        <translation>Добавить звёзды</translation>
    </message>
    <message>
        <source>Add an Actor…</source>
        <translation>Добавить актёра…</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>Добавить текст</translation>
    </message>
    <message>
        <source>Add a Block…</source>
        <translation>Добавить блок…</translation>
    </message>
    <message>
        <source>Add a Viewport</source>
        <translation>Добавить окно</translation>
    </message>
    <message>
        <source>Add a Clip Rectangle</source>
        <translation>Добавить область отсечения</translation>
    </message>
    <message>
        <source>Add a Lens</source>
        <translation>Добавить линзу</translation>
    </message>
    <message>
        <source>Add a Fade</source>
        <translation>Добавить затухание</translation>
    </message>
    <message>
        <source>A map or a picture, which may repeat and scroll.</source>
        <translation>Карта или изображение; может повторяться и прокручиваться.</translation>
    </message>
    <message>
        <source>A starfield in three depths.</source>
        <translation>Звёзды на трёх глубинах.</translation>
    </message>
    <message>
        <source>A sprite, alone or as a crowd.</source>
        <translation>Спрайт, один или толпой.</translation>
    </message>
    <message>
        <source>In the built-in font, or a sheet of your own.</source>
        <translation>Встроенным шрифтом или вашим листом букв.</translation>
    </message>
    <message>
        <source>A texture, generated at the block&apos;s size.</source>
        <translation>Текстура, созданная по размеру блока.</translation>
    </message>
    <message>
        <source>A part of the screen with a camera of its own.</source>
        <translation>Часть экрана со своей камерой.</translation>
    </message>
    <message>
        <source>Nothing is drawn outside these.</source>
        <translation>За их пределами ничего не рисуется.</translation>
    </message>
    <message>
        <source>It magnifies what is under the mouse.</source>
        <translation>Увеличивает то, что под мышью.</translation>
    </message>
    <message>
        <source>To a colour, or from it.</source>
        <translation>В цвет или из него.</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Choose an item first.</source>
        <translation>Сначала выберите элемент.</translation>
    </message>
    <message>
        <source>Duplicate the Item</source>
        <translation>Дублировать элемент</translation>
    </message>
    <message>
        <source>Remove the Item</source>
        <translation>Удалить элемент</translation>
    </message>
    <message>
        <source>Bring the Item Forward</source>
        <translation>Переместить элемент вперёд</translation>
    </message>
    <message>
        <source>Send the Item Back</source>
        <translation>Переместить элемент назад</translation>
    </message>
    <message>
        <source>Go to the Inspector</source>
        <translation>Перейти в инспектор</translation>
    </message>
    <message>
        <source>Starts the recipe again from this preset.</source>
        <translation>Начинает рецепт заново с этой заготовки.</translation>
    </message>
    <message>
        <source>&amp;Bake to a Sprite…</source>
        <translation>&amp;Запечь в спрайт…</translation>
    </message>
    <message>
        <source>A new sprite to paint on, with the emblem masked.</source>
        <translation>Новый спрайт для рисования; эмблема под маской.</translation>
    </message>
    <message>
        <source>Bake to a Sprite</source>
        <translation>Запечь в спрайт</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Drop files here. Drag items; Ctrl keeps to a grid of 8.</source>
        <translation>Бросайте сюда файлы, двигайте элементы; с Ctrl шаг 8.</translation>
    </message>
    <message>
        <source>The texture at each of its sizes.</source>
        <translation>Текстура во всех её размерах.</translation>
    </message>
    <message>
        <source>Open the Item&apos;s File</source>
        <translation>Открыть файл элемента</translation>
    </message>
    <message>
        <source>The scene stays in the preview while you paint.</source>
        <translation>Пока вы рисуете, сцена остаётся в просмотре.</translation>
    </message>
</context>
<context>
    <name>tabard::DisplaySettings</name>
    <message>
        <source>Each row is rounded up to a multiple of this</source>
        <translation>Длина строки округляется вверх до кратной этому числу</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> Б</translation>
    </message>
    <message>
        <source>Added to each row after rounding</source>
        <translation>Добавляется к каждой строке после округления</translation>
    </message>
    <message>
        <source>The colour behind the sprite</source>
        <translation>Цвет позади спрайта</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Clear, or black in a format without alpha</source>
        <translation>Прозрачный, а в формате без альфа-канала — чёрный</translation>
    </message>
    <message>
        <source>How often the display is drawn</source>
        <translation>Как часто перерисовывается экран</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Гц</translation>
    </message>
    <message>
        <source>How often the figures under the display are updated</source>
        <translation>Как часто обновляются показания под экраном</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Row alignment</source>
        <translation>Выравнивание строк</translation>
    </message>
    <message>
        <source>Extra padding</source>
        <translation>Добавка к строке</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>Частота кадров</translation>
    </message>
    <message>
        <source>Measure every</source>
        <translation>Период замера</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>Без дизеринга</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Упорядоченный</translation>
    </message>
    <message>
        <source>Error diffusion</source>
        <translation>Рассеивание ошибки</translation>
    </message>
    <message>
        <source>Dithering at 8 and 16 bits</source>
        <translation>Дизеринг при 8 и 16 битах</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Дизеринг</translation>
    </message>
</context>
<context>
    <name>tabard::DocumentSaver</name>
    <message>
        <source>“%1” has the project&apos;s teams, and you have changed them. Who gets the change?</source>
        <translation>У «%1» команды проекта, и вы их изменили. К чему применить изменение?</translation>
    </message>
    <message>
        <source>The Whole &amp;Project</source>
        <translation>Ко всему &amp;проекту</translation>
    </message>
    <message>
        <source>Only &amp;This Sprite</source>
        <translation>Только к этому &amp;спрайту</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Saved the mask and teams of %1 in the project</source>
        <translation>Маска и команды %1 сохранены в проекте</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was read. Save over that?</source>
        <translation>Другая программа изменила %1 после того, как он был прочитан. Сохранить поверх?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Tabard&apos;s files (*.tabard)</source>
        <translation>Файлы Tabard (*.tabard)</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Файл не сохранён.</translation>
    </message>
</context>
<context>
    <name>tabard::DocumentTabs</name>
    <message>
        <source>Open sprites</source>
        <translation>Открытые спрайты</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Следующая вкладка</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>П&amp;редыдущая вкладка</translation>
    </message>
    <message>
        <source>Not saved as a Tabard file yet</source>
        <translation>Ещё не сохранён в файл Tabard</translation>
    </message>
</context>
<context>
    <name>tabard::EditDialog</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Применить к</translation>
    </message>
    <message>
        <source>The cels selected in the timeline</source>
        <translation>Ячейкам, выбранным на шкале</translation>
    </message>
    <message>
        <source>All layers of these frames</source>
        <translation>Всем слоям этих кадров</translation>
    </message>
    <message>
        <source>All frames of these layers</source>
        <translation>Всем кадрам этих слоёв</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Всему</translation>
    </message>
</context>
<context>
    <name>tabard::ExportDialog</name>
    <message>
        <source>What the files will hold. The wheel zooms, and dragging pans</source>
        <translation>Что будет в файлах. Колесо меняет масштаб, перетаскивание сдвигает</translation>
    </message>
    <message>
        <source>Where to write. A team&apos;s name or _mask is added to it</source>
        <translation>Куда записать. К имени добавляется название команды или _mask</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Экспорт: %1</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>Выбрать, куда записать</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>Экспортировать как</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Экспортирован %n файл в %1</numerusform>
            <numerusform>Экспортировано %n файла в %1</numerusform>
            <numerusform>Экспортировано %n файлов в %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The files themselves, rather than the teams that the game makes of them</source>
        <translation>Сами файлы, а не команды, которые из них получит игра</translation>
    </message>
    <message>
        <source>Show the f&amp;iles</source>
        <translation>Показать &amp;файлы</translation>
    </message>
    <message>
        <source>Add to the pro&amp;ject&apos;s build</source>
        <translation>Добавить в с&amp;борку проекта</translation>
    </message>
    <message>
        <source>Saves, and lets Build (F5) make these files again. The sprite must be one file in the project&apos;s folder</source>
        <translation>Сохраняет спрайт, и сборка (F5) сможет обновлять эти файлы. Спрайт должен быть одним файлом в папке проекта</translation>
    </message>
    <message numerus="yes">
        <source>Each picture is %1×%2. %n file(s), %3: %4</source>
        <translation>
            <numerusform>Каждая картинка — %1×%2. %n файл, %3: %4</numerusform>
            <numerusform>Каждая картинка — %1×%2. %n файла, %3: %4</numerusform>
            <numerusform>Каждая картинка — %1×%2. %n файлов, %3: %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Идёт экспорт…</translation>
    </message>
    <message>
        <source>Making the files…</source>
        <translation>Создаются файлы…</translation>
    </message>
</context>
<context>
    <name>tabard::ExportForm</name>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Что</translation>
    </message>
    <message>
        <source>Which pictures to write</source>
        <translation>Какие изображения записать</translation>
    </message>
    <message>
        <source>One strip</source>
        <translation>Одна лента</translation>
    </message>
    <message>
        <source>One strip for each team</source>
        <translation>По ленте на каждую команду</translation>
    </message>
    <message>
        <source>Sprite and grey mask</source>
        <translation>Спрайт и серая маска</translation>
    </message>
    <message>
        <source>Indexed sprite and team ramps</source>
        <translation>Индексный спрайт и градации команд</translation>
    </message>
    <message>
        <source>OpenTTD, 8 bits</source>
        <translation>OpenTTD, 8 бит</translation>
    </message>
    <message>
        <source>OpenTTD, 32 bits with a mask</source>
        <translation>OpenTTD, 32 бита с маской</translation>
    </message>
    <message>
        <source>Any engine: mask, teams and shaders</source>
        <translation>Любой движок: маска, команды, шейдеры</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Исходный</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>Ко&amp;манда</translation>
    </message>
    <message>
        <source>The team whose colours the strip has</source>
        <translation>Команда, в цвета которой окрашена лента</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Все кадры</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>К&amp;адры</translation>
    </message>
    <message>
        <source>Every frame, or one animation</source>
        <translation>Все кадры или одна анимация</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Разделить</translation>
    </message>
    <message>
        <source>The tag&apos;s or layer&apos;s name is added to the files&apos;</source>
        <translation>Имя тега или слоя добавляется к именам файлов</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Files for each tag</source>
        <translation>Файлы для каждого тега</translation>
    </message>
    <message>
        <source>Files for each layer</source>
        <translation>Файлы для каждого слоя</translation>
    </message>
    <message>
        <source>File t&amp;ype</source>
        <translation>&amp;Тип файла</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>Тип файла</translation>
    </message>
    <message>
        <source>Raw pixels</source>
        <translation>Сырые пиксели</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Анимированный GIF</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>Анимированный PNG</translation>
    </message>
    <message>
        <source>C array for Adafruit GFX</source>
        <translation>Массив C для Adafruit GFX</translation>
    </message>
    <message>
        <source>C array for TFT_eSPI</source>
        <translation>Массив C для TFT_eSPI</translation>
    </message>
    <message>
        <source>LVGL 9 binary</source>
        <translation>LVGL 9, двоичный</translation>
    </message>
    <message>
        <source>LVGL 9 C source</source>
        <translation>LVGL 9, исходник C</translation>
    </message>
    <message>
        <source>GBA tiles and palette</source>
        <translation>Тайлы и палитра GBA</translation>
    </message>
    <message>
        <source>Full quality</source>
        <translation>Без потерь</translation>
    </message>
    <message>
        <source>%1-bit %2</source>
        <translation>%1-битный %2</translation>
    </message>
    <message>
        <source>&amp;Pixel format</source>
        <translation>&amp;Формат пикселей</translation>
    </message>
    <message>
        <source>The depth and channel layout of the pixels</source>
        <translation>Глубина цвета и порядок каналов</translation>
    </message>
    <message>
        <source>&amp;Dithering</source>
        <translation>Ди&amp;зеринг</translation>
    </message>
    <message>
        <source>Dithering at 8 and 16 bits</source>
        <translation>Дизеринг при 8 и 16 битах</translation>
    </message>
    <message>
        <source>Row alignment</source>
        <translation>Выравнивание строк</translation>
    </message>
    <message>
        <source>Each row is rounded up to a multiple of this</source>
        <translation>Длина строки округляется вверх до кратной этому числу</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> Б</translation>
    </message>
    <message>
        <source>High byte first</source>
        <translation>Старший байт первым</translation>
    </message>
    <message>
        <source>Big-endian, as many small screens want it</source>
        <translation>Порядок big-endian, нужный многим маленьким экранам</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Whole-number zoom</source>
        <translation>Увеличение в целое число раз</translation>
    </message>
    <message>
        <source>Team indices</source>
        <translation>Индексы команды</translation>
    </message>
    <message>
        <source>Clear index</source>
        <translation>Прозрачный индекс</translation>
    </message>
    <message>
        <source>The palette entry of clear pixels</source>
        <translation>Ячейка палитры для прозрачных пикселей</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>An atlas is packed, and comes with a file that says where the frames are</source>
        <translation>Атлас упакован, и к нему прилагается файл с местами кадров</translation>
    </message>
    <message>
        <source>Strip or grid</source>
        <translation>Лента или сетка</translation>
    </message>
    <message>
        <source>Atlas: Aseprite&apos;s JSON, hash</source>
        <translation>Атлас: JSON Aseprite, словарь</translation>
    </message>
    <message>
        <source>Atlas: Aseprite&apos;s JSON, array</source>
        <translation>Атлас: JSON Aseprite, массив</translation>
    </message>
    <message>
        <source>Atlas for Phaser</source>
        <translation>Атлас для Phaser</translation>
    </message>
    <message>
        <source>Atlas for PixiJS</source>
        <translation>Атлас для PixiJS</translation>
    </message>
    <message>
        <source>Atlas for Godot 4</source>
        <translation>Атлас для Godot 4</translation>
    </message>
    <message>
        <source>Frames in a &amp;row</source>
        <translation>Кадров в &amp;ряду</translation>
    </message>
    <message>
        <source>Fewer frames in a row make a sheet</source>
        <translation>Если кадров в ряду меньше, получится лист</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Обрезать</translation>
    </message>
    <message>
        <source>Cut off each frame&apos;s clear margins</source>
        <translation>Срезать прозрачные поля каждого кадра</translation>
    </message>
    <message>
        <source>Merge equals</source>
        <translation>Без повторов</translation>
    </message>
    <message>
        <source>Store equal frames once</source>
        <translation>Хранить одинаковые кадры один раз</translation>
    </message>
    <message>
        <source>Drop empty</source>
        <translation>Без пустых</translation>
    </message>
    <message>
        <source>Leave out frames with nothing in them</source>
        <translation>Пропустить кадры, в которых ничего нет</translation>
    </message>
    <message>
        <source>Power of two</source>
        <translation>Степень двойки</translation>
    </message>
    <message>
        <source>Round each page&apos;s sides up</source>
        <translation>Округлить стороны страниц вверх</translation>
    </message>
    <message>
        <source>With the other open sprites</source>
        <translation>С другими открытыми спрайтами</translation>
    </message>
    <message>
        <source>One atlas for every tab</source>
        <translation>Один атлас на все вкладки</translation>
    </message>
    <message>
        <source>Pixels between frames</source>
        <translation>Пикселей между кадрами</translation>
    </message>
    <message>
        <source>How far each frame&apos;s edge is repeated outwards</source>
        <translation>На сколько край каждого кадра повторяется наружу</translation>
    </message>
    <message>
        <source>What does not fit goes on further pages</source>
        <translation>Что не поместится, пойдёт на следующие страницы</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Gap, extrusion</source>
        <translation>Зазор, кайма</translation>
    </message>
    <message>
        <source>Largest page</source>
        <translation>Предел страницы</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Упаковать</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Как при импорте</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Grid or at&amp;las</source>
        <translation>Сетка или ат&amp;лас</translation>
    </message>
</context>
<context>
    <name>tabard::ExportList</name>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Remove from the Build</source>
        <translation>Убрать из сборки</translation>
    </message>
    <message>
        <source>The export dialog cannot show all that this export says. Change it in tabard.json.</source>
        <translation>Окно экспорта не может показать все настройки этого экспорта. Измените их в tabard.json.</translation>
    </message>
    <message>
        <source>Removed from the build; its files stay. The Project menu can undo it.</source>
        <translation>Убрано из сборки; файлы остались. Отменить можно в меню «Проект».</translation>
    </message>
</context>
<context>
    <name>tabard::FieldSheet</name>
    <message>
        <source>Choose a colour</source>
        <translation>Выбрать цвет</translation>
    </message>
    <message>
        <source>Remove this property</source>
        <translation>Удалить это свойство</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
</context>
<context>
    <name>tabard::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>Созд&amp;ать…</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>без имени</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>soldier</source>
        <translation>солдат</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>&amp;Повторить экспорт</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Soldier</source>
        <translation>Открыть пример: сол&amp;дат</translation>
    </message>
    <message>
        <source>Open the Sample Mage</source>
        <translation>Открыть пример: маг</translation>
    </message>
    <message>
        <source>mage</source>
        <translation>маг</translation>
    </message>
    <message>
        <source>A Tabard, Aseprite or GIF animation, a strip or sheet, an atlas&apos;s JSON, or numbered frames.</source>
        <translation>Анимация Tabard, Aseprite или GIF, лента или лист, JSON атласа или пронумерованные кадры.</translation>
    </message>
    <message>
        <source>Open Ra&amp;w Pixels…</source>
        <translation>Открыть сырые пиксе&amp;ли…</translation>
    </message>
    <message>
        <source>A dump of a surface, with no header.</source>
        <translation>Дамп поверхности без заголовка.</translation>
    </message>
    <message>
        <source>Open Raw Pixels</source>
        <translation>Открыть сырые пиксели</translation>
    </message>
    <message>
        <source>Are %1 to %2 the frames of one animation?</source>
        <translation>Файлы с %1 по %2 — кадры одной анимации?</translation>
    </message>
    <message>
        <source>&amp;One Animation</source>
        <translation>&amp;Одна анимация</translation>
    </message>
    <message>
        <source>&amp;Separate Sprites</source>
        <translation>О&amp;тдельные спрайты</translation>
    </message>
    <message>
        <source>Open the Sample Map</source>
        <translation>Открыть пример карты</translation>
    </message>
</context>
<context>
    <name>tabard::FormatLab</name>
    <message>
        <source>Format Lab</source>
        <translation>Лаборатория форматов</translation>
    </message>
    <message>
        <source>Difference from 32 bits</source>
        <translation>Отличие от 32 бит</translation>
    </message>
    <message>
        <source>Each channel&apos;s error, %1 times over</source>
        <translation>Ошибка каждого канала, умноженная на %1</translation>
    </message>
    <message>
        <source>Row alignment</source>
        <translation>Выравнивание строк</translation>
    </message>
    <message>
        <source>Extra padding</source>
        <translation>Добавка к строке</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Hatches the padding at the end of each row</source>
        <translation>Штрихует лишние байты в конце строк</translation>
    </message>
    <message>
        <source>The pitch is read as this many bytes more or fewer</source>
        <translation>Шаг считается на столько байт больше или меньше</translation>
    </message>
    <message>
        <source>pitch ± </source>
        <translation>шаг ± </translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Читать как</translation>
    </message>
    <message>
        <source>No padding</source>
        <translation>Без добавки</translation>
    </message>
    <message>
        <source>The width is taken for the pitch</source>
        <translation>Ширина принята за шаг</translation>
    </message>
    <message>
        <source>555 for 565</source>
        <translation>555 вместо 565</translation>
    </message>
    <message>
        <source>At 16 bits: the other width of green</source>
        <translation>При 16 битах: другая ширина зелёного</translation>
    </message>
    <message>
        <source>Red for blue</source>
        <translation>Красный вместо синего</translation>
    </message>
    <message>
        <source>RGB is taken for BGR</source>
        <translation>RGB принят за BGR</translation>
    </message>
    <message>
        <source>Swapped bytes</source>
        <translation>Байты наоборот</translation>
    </message>
    <message>
        <source>Little-endian is taken for big-endian</source>
        <translation>Младший байт принят за старший</translation>
    </message>
</context>
<context>
    <name>tabard::FrameActions</name>
    <message>
        <source>&amp;First Frame</source>
        <translation>Пер&amp;вый кадр</translation>
    </message>
    <message>
        <source>P&amp;revious Frame</source>
        <translation>Пр&amp;едыдущий кадр</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>&amp;Следующий кадр</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>Пос&amp;ледний кадр</translation>
    </message>
    <message>
        <source>Previous in the Tag</source>
        <translation>Предыдущий в теге</translation>
    </message>
    <message>
        <source>Next in the Tag</source>
        <translation>Следующий в теге</translation>
    </message>
    <message>
        <source>&amp;Play on the Canvas</source>
        <translation>&amp;Проигрывать на холсте</translation>
    </message>
    <message>
        <source>Play &amp;All Tags in Turn</source>
        <translation>Проигрывать &amp;все теги подряд</translation>
    </message>
    <message>
        <source>&amp;Duplicate Frames</source>
        <translation>&amp;Дублировать кадры</translation>
    </message>
    <message>
        <source>Duplicate as Lin&amp;ked Cels</source>
        <translation>Дублировать со св&amp;язью</translation>
    </message>
    <message>
        <source>New &amp;Empty Frames</source>
        <translation>&amp;Новые пустые кадры</translation>
    </message>
    <message>
        <source>Dele&amp;te Frames</source>
        <translation>&amp;Удалить кадры</translation>
    </message>
    <message>
        <source>Reverse &amp;Order</source>
        <translation>&amp;Обратный порядок</translation>
    </message>
    <message>
        <source>L&amp;ink Cels</source>
        <translation>&amp;Связать ячейки</translation>
    </message>
    <message>
        <source>&amp;Unlink Cels</source>
        <translation>Р&amp;азорвать связь</translation>
    </message>
    <message>
        <source>&amp;Clear Cels</source>
        <translation>О&amp;чистить ячейки</translation>
    </message>
    <message>
        <source>New Ta&amp;g…</source>
        <translation>Новый &amp;тег…</translation>
    </message>
    <message>
        <source>Names the selected frames as an animation.</source>
        <translation>Даёт выбранным кадрам имя анимации.</translation>
    </message>
    <message>
        <source>Tag Propertie&amp;s…</source>
        <translation>Свойства те&amp;га…</translation>
    </message>
    <message>
        <source>Delete Tag</source>
        <translation>Удалить тег</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>тег %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>С кадра</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>По кадр</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Туда и обратно</translation>
    </message>
    <message>
        <source>Ping-pong, reversed</source>
        <translation>Обратно и туда</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Rename a Point or Box…</source>
        <translation>Переименовать точку или хитбокс…</translation>
    </message>
    <message>
        <source>This frame has no points or boxes. Press J to add one.</source>
        <translation>В этом кадре нет точек и хитбоксов. Нажмите J, чтобы добавить.</translation>
    </message>
    <message>
        <source>In every frame</source>
        <translation>Во всех кадрах</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Новое имя</translation>
    </message>
</context>
<context>
    <name>tabard::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>История правок</translation>
    </message>
</context>
<context>
    <name>tabard::HueDialog</name>
    <message>
        <source>Hue within</source>
        <translation>Допуск тона</translation>
    </message>
    <message>
        <source>Saturation within</source>
        <translation>Допуск насыщенности</translation>
    </message>
    <message>
        <source>Lightness within</source>
        <translation>Допуск светлоты</translation>
    </message>
    <message>
        <source>Soft edges, for painted art</source>
        <translation>Мягкие края, для живописи</translation>
    </message>
    <message>
        <source>In every frame and layer</source>
        <translation>Во всех кадрах и слоях</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Взяты</translation>
    </message>
    <message>
        <source>Click a shade to leave it out</source>
        <translation>Щёлкните оттенок, чтобы исключить его</translation>
    </message>
    <message>
        <source>Click to add</source>
        <translation>Добавить щелчком</translation>
    </message>
    <message>
        <source>Click a shade to take it too</source>
        <translation>Щёлкните оттенок, чтобы взять и его</translation>
    </message>
</context>
<context>
    <name>tabard::ImportDialog</name>
    <message>
        <source>Click a colour to make it the key. The wheel zooms, and dragging pans</source>
        <translation>Щёлкните по цвету, чтобы сделать его ключом. Колесо меняет масштаб, перетаскивание сдвигает</translation>
    </message>
    <message>
        <source>Colour &amp;key</source>
        <translation>Цветовой &amp;ключ</translation>
    </message>
    <message>
        <source>Make one colour transparent</source>
        <translation>Сделать один цвет прозрачным</translation>
    </message>
    <message>
        <source>The colour that is transparent</source>
        <translation>Цвет, который считается прозрачным</translation>
    </message>
    <message>
        <source>Skip &amp;empty cells</source>
        <translation>&amp;Пропускать пустые ячейки</translation>
    </message>
    <message>
        <source>Cells with nothing in them do not become frames</source>
        <translation>Пустые ячейки не становятся кадрами</translation>
    </message>
    <message>
        <source>Each &amp;row is an animation</source>
        <translation>Каждый &amp;ряд — анимация</translation>
    </message>
    <message>
        <source>Each row becomes a tag, which plays by itself</source>
        <translation>Каждый ряд становится тегом и проигрывается отдельно</translation>
    </message>
    <message>
        <source>How long each frame shows</source>
        <translation>Сколько показывается каждый кадр</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>How the files mark the parts that take the team&apos;s colour</source>
        <translation>Как в файлах отмечены части, принимающие цвет команды</translation>
    </message>
    <message>
        <source>Choose the Mask…</source>
        <translation>Выбрать маску…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>&amp;Угадать снова</translation>
    </message>
    <message>
        <source>Find the grid in the picture, with this colour key</source>
        <translation>Найти сетку на изображении с учётом этого ключа</translation>
    </message>
    <message>
        <source>&amp;One Frame</source>
        <translation>&amp;Один кадр</translation>
    </message>
    <message>
        <source>Do not cut the picture</source>
        <translation>Не разрезать изображение</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Прозрачность</translation>
    </message>
    <message>
        <source>or click the picture</source>
        <translation>или щелчком</translation>
    </message>
    <message>
        <source>None yet: I will paint it</source>
        <translation>Пока нет: нарисую здесь</translation>
    </message>
    <message>
        <source>In a grey mask picture</source>
        <translation>В изображении с серой маской</translation>
    </message>
    <message>
        <source>Team mask</source>
        <translation>Маска команды</translation>
    </message>
    <message>
        <source>Choose the Mask</source>
        <translation>Выбор маски</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation>Изображения (*.png *.bmp)</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of %1×%2, %3.</source>
        <translation>
            <numerusform>%n кадр %1×%2, %3.</numerusform>
            <numerusform>%n кадра %1×%2, %3.</numerusform>
            <numerusform>%n кадров %1×%2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>с палитрой</translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation>RGBA</translation>
    </message>
    <message>
        <source>Wheel zooms, drag pans</source>
        <translation>Колесо — масштаб, мышь — сдвиг</translation>
    </message>
    <message>
        <source>A picture of the same size, if it is not the _mask or _pc file beside this one</source>
        <translation>Изображение того же размера, если это не соседний файл _mask или _pc</translation>
    </message>
    <message>
        <source>In palette indices</source>
        <translation>В индексах палитры</translation>
    </message>
    <message>
        <source>Wesnoth: magenta keys</source>
        <translation>Wesnoth: пурпурные ключи</translation>
    </message>
    <message>
        <source>Widelands: a _pc picture</source>
        <translation>Widelands: файл _pc</translation>
    </message>
    <message>
        <source>OpenRA: palette indices</source>
        <translation>OpenRA: индексы палитры</translation>
    </message>
    <message>
        <source>OpenTTD: company colours</source>
        <translation>OpenTTD: цвета компании</translation>
    </message>
    <message>
        <source>Stratagus: palette indices</source>
        <translation>Stratagus: индексы палитры</translation>
    </message>
    <message>
        <source>In an engine&apos;s mask picture</source>
        <translation>В маске для движка</translation>
    </message>
    <message>
        <source>Team mask: recognised</source>
        <translation>Маска команды: распознана</translation>
    </message>
    <message>
        <source>It has a team mask.</source>
        <translation>Есть маска команды.</translation>
    </message>
    <message>
        <source>The team is indices %1.</source>
        <translation>Индексы команды: %1.</translation>
    </message>
    <message>
        <source>&amp;Find Sprites</source>
        <translation>&amp;Найти спрайты</translation>
    </message>
    <message>
        <source>For a sheet with no regular grid: lays its sprites out in one</source>
        <translation>Для листа без ровной сетки: раскладывает его спрайты по сетке</translation>
    </message>
    <message>
        <source>That would part the art from its mask.</source>
        <translation>Так рисунок разошёлся бы со своей маской.</translation>
    </message>
</context>
<context>
    <name>tabard::Inspector</name>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
</context>
<context>
    <name>tabard::ItemList</name>
    <message>
        <source>The scene&apos;s items, the front one first. Drag one to move it</source>
        <translation>Элементы сцены, передний сверху. Перетащите, чтобы переставить</translation>
    </message>
    <message>
        <source>The scene and its camera</source>
        <translation>Сцена и её камера</translation>
    </message>
</context>
<context>
    <name>tabard::LabPane</name>
    <message>
        <source>What this pane shows</source>
        <translation>Что показано в этой панели</translation>
    </message>
    <message>
        <source>The pixel under the pointer</source>
        <translation>Пиксель под указателем</translation>
    </message>
    <message>
        <source>Emulated display</source>
        <translation>Эмулируемый экран</translation>
    </message>
    <message>
        <source>8-bit palette</source>
        <translation>8-битная палитра</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>%1 of 256 entries</source>
        <translation>цветов: %1 из 256</translation>
    </message>
    <message>
        <source>pitch %1, padding %2</source>
        <translation>шаг %1, добавка %2</translation>
    </message>
    <message>
        <source>read as %1, pitch %2</source>
        <translation>читается как %1, шаг %2</translation>
    </message>
    <message>
        <source>error: largest %1, mean %L2</source>
        <translation>ошибка: до %1, в среднем %L2</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>индекс %1</translation>
    </message>
    <message>
        <source>%1, %2 at byte %3</source>
        <translation>%1, %2: байт %3</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>добавка</translation>
    </message>
    <message>
        <source>bytes %1</source>
        <translation>байты %1</translation>
    </message>
</context>
<context>
    <name>tabard::LayerActions</name>
    <message>
        <source>Layer &amp;Above</source>
        <translation>Слой &amp;выше</translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation>Слой &amp;ниже</translation>
    </message>
    <message>
        <source>Layer &amp;Properties…</source>
        <translation>Сво&amp;йства слоя…</translation>
    </message>
    <message>
        <source>&amp;New Layer</source>
        <translation>Нов&amp;ый слой</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>New &amp;Group Around It</source>
        <translation>Поместить в новую &amp;группу</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>New &amp;Reference Layer</source>
        <translation>Новый слой-&amp;образец</translation>
    </message>
    <message>
        <source>Paste a picture into it to draw over. It is never exported.</source>
        <translation>Вставьте в него изображение, чтобы рисовать поверх. Он не экспортируется.</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Образец %1</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>&amp;Дублировать слой</translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation>&amp;Удалить слой</translation>
    </message>
    <message>
        <source>&amp;Merge Down, or Merge Group</source>
        <translation>С&amp;лить с нижним или слить группу</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>&amp;Поднять слой</translation>
    </message>
    <message>
        <source>Move Layer D&amp;own</source>
        <translation>Опус&amp;тить слой</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Layer</source>
        <translation>&amp;Скрыть или показать слой</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>&amp;Запереть или отпереть слой</translation>
    </message>
    <message>
        <source>&amp;Collapse or Open Group</source>
        <translation>Свернуть или &amp;развернуть группу</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Режим наложения</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Умножение</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Осветление</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Замена тёмным</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Замена светлым</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Осветление основы</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Затемнение основы</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Жёсткий свет</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Мягкий свет</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Исключение</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Светимость</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Сложение</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Вычитание</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Деление</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Reference: on the canvas only</source>
        <translation>Образец: только на холсте</translation>
    </message>
</context>
<context>
    <name>tabard::LongWrites</name>
    <message>
        <source>Saving %1…</source>
        <translation>Сохраняется %1…</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>Файл %1 не сохранён.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Экспорт %1…</translation>
    </message>
</context>
<context>
    <name>tabard::MapActions</name>
    <message>
        <source>Map &amp;Properties</source>
        <translation>&amp;Свойства карты</translation>
    </message>
    <message>
        <source>&amp;Resize the Map…</source>
        <translation>&amp;Размер карты…</translation>
    </message>
    <message>
        <source>Tiles %1</source>
        <translation>Тайлы %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>New O&amp;bject Layer</source>
        <translation>Новый слой о&amp;бъектов</translation>
    </message>
    <message>
        <source>Objects %1</source>
        <translation>Объекты %1</translation>
    </message>
    <message>
        <source>New &amp;Image Layer…</source>
        <translation>Новый слой-&amp;картинка…</translation>
    </message>
    <message>
        <source>The Layer&apos;s Picture</source>
        <translation>Картинка слоя</translation>
    </message>
    <message>
        <source>No tiles or objects have been copied.</source>
        <translation>Тайлы или объекты не скопированы.</translation>
    </message>
    <message>
        <source>A sprite plays on the map, in the tag and team that its properties name.</source>
        <translation>Спрайт играет на карте с тегом и командой, указанными в его свойствах.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Save the Object as a Template…</source>
        <translation>Сохранить объект как шаблон…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Choose one object first. If it is a tile, its tileset must have a file of its own.</source>
        <translation>Сначала выберите один объект. Если это тайл, у его набора должен быть свой файл.</translation>
    </message>
    <message>
        <source>The Template&apos;s File</source>
        <translation>Файл шаблона</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>An infinite map has no size. Make it finite in its properties.</source>
        <translation>У бесконечной карты нет размера. Сделайте её конечной в свойствах.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Keep to the</source>
        <translation>Прижать</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередине</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>And to the</source>
        <translation>А также</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Place a &amp;Sprite, Texture or Template…</source>
        <translation>Поместить &amp;спрайт, текстуру или шаблон…</translation>
    </message>
</context>
<context>
    <name>tabard::MapFields</name>
    <message>
        <source>Probability</source>
        <translation>Вероятность</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Прямоугольная</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрическая</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Со сдвигом</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Шестиугольная</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Hexagon&apos;s side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Сдвинуты</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Какие</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Нечётные</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Чётные</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Right, down</source>
        <translation>Вправо, вниз</translation>
    </message>
    <message>
        <source>Right, up</source>
        <translation>Вправо, вверх</translation>
    </message>
    <message>
        <source>Left, down</source>
        <translation>Влево, вниз</translation>
    </message>
    <message>
        <source>Left, up</source>
        <translation>Влево, вверх</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Бесконечная</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Смещение по X</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Смещение по Y</translation>
    </message>
    <message>
        <source>Parallax across</source>
        <translation>Параллакс по X</translation>
    </message>
    <message>
        <source>Parallax down</source>
        <translation>Параллакс по Y</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Сверху вниз</translation>
    </message>
    <message>
        <source>In their order</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Повтор по X</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Повтор по Y</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>Цветовой ключ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Terrain mirrors</source>
        <translation>Отражать по X</translation>
    </message>
    <message>
        <source>Terrain flips</source>
        <translation>Отражать по Y</translation>
    </message>
    <message>
        <source>Terrain turns</source>
        <translation>Поворачивать</translation>
    </message>
</context>
<context>
    <name>tabard::MapFiles</name>
    <message>
        <source>A tileset&apos;s picture has another width, so its tiles were renumbered. Undo takes that back.</source>
        <translation>У картинки набора другая ширина, поэтому тайлы перенумерованы. Это можно отменить.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Tiled&apos;s files</source>
        <translation>Файлы Tiled</translation>
    </message>
    <message>
        <source>The map was not saved.</source>
        <translation>Карта не сохранена.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was read. Save over that?</source>
        <translation>Другая программа изменила %1 после того, как он был прочитан. Сохранить поверх?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>Не перезагружено. %1</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has unsaved edits here. Undo brings them back after a reload.</source>
        <translation>Другая программа изменила %1, а здесь есть несохранённые правки. После перезагрузки их вернёт отмена.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перезагрузить</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Оставить мои</translation>
    </message>
</context>
<context>
    <name>tabard::MapToolActions</name>
    <message>
        <source>Stamp Brush</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>Кисть местности</translation>
    </message>
    <message>
        <source>Tile Eraser</source>
        <translation>Ластик тайлов</translation>
    </message>
    <message>
        <source>Bucket of Tiles</source>
        <translation>Заливка тайлами</translation>
    </message>
    <message>
        <source>Rectangle of Tiles</source>
        <translation>Прямоугольник из тайлов</translation>
    </message>
    <message>
        <source>Ellipse of Tiles</source>
        <translation>Эллипс из тайлов</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Выделить клетки</translation>
    </message>
    <message>
        <source>Select Joined Tiles</source>
        <translation>Выделить смежные тайлы</translation>
    </message>
    <message>
        <source>Select the Same Tile</source>
        <translation>Выделить такие же тайлы</translation>
    </message>
    <message>
        <source>Choose Objects</source>
        <translation>Выбор объектов</translation>
    </message>
    <message>
        <source>Rectangle Object</source>
        <translation>Объект-прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse Object</source>
        <translation>Объект-эллипс</translation>
    </message>
    <message>
        <source>Point Object</source>
        <translation>Объект-точка</translation>
    </message>
    <message>
        <source>Polygon Object</source>
        <translation>Объект-многоугольник</translation>
    </message>
    <message>
        <source>Tile Object</source>
        <translation>Объект-тайл</translation>
    </message>
    <message>
        <source>Random Tiles</source>
        <translation>Случайные тайлы</translation>
    </message>
    <message>
        <source>Each cell takes one of the stamp&apos;s tiles, by their probabilities.</source>
        <translation>Каждая клетка получает один из тайлов штампа по их вероятностям.</translation>
    </message>
    <message>
        <source>Paint the Tiles&apos; Pixels</source>
        <translation>Рисовать пиксели тайлов</translation>
    </message>
    <message>
        <source>With the sprite tools, right on the map. Every copy of the tile changes.</source>
        <translation>Инструментами спрайта прямо на карте. Меняются все копии тайла.</translation>
    </message>
    <message>
        <source>Map Grid</source>
        <translation>Сетка карты</translation>
    </message>
    <message>
        <source>Dim the Other Layers</source>
        <translation>Приглушить другие слои</translation>
    </message>
    <message>
        <source>Show Collision Shapes</source>
        <translation>Показывать формы столкновений</translation>
    </message>
    <message>
        <source>Mirror the Stamp</source>
        <translation>Отразить штамп по горизонтали</translation>
    </message>
    <message>
        <source>Flip the Stamp</source>
        <translation>Отразить штамп по вертикали</translation>
    </message>
    <message>
        <source>Turn the Stamp Right</source>
        <translation>Повернуть штамп вправо</translation>
    </message>
    <message>
        <source>Turn the Stamp Left</source>
        <translation>Повернуть штамп влево</translation>
    </message>
    <message>
        <source>Right-drag takes tiles from the map; Shift-click draws a line.</source>
        <translation>Правая кнопка берёт тайлы с карты; щелчок с Shift рисует линию.</translation>
    </message>
    <message>
        <source>Ctrl paints whole tiles; the right button takes terrain away.</source>
        <translation>С Ctrl — целые тайлы; правая кнопка убирает местность.</translation>
    </message>
    <message>
        <source>Right-drag erases a rectangle.</source>
        <translation>Правая кнопка стирает прямоугольник.</translation>
    </message>
    <message>
        <source>Shift adds; the right button subtracts.</source>
        <translation>Shift добавляет, правая кнопка вычитает.</translation>
    </message>
    <message>
        <source>Shift chooses more; Ctrl keeps to the grid.</source>
        <translation>Shift добавляет к выбору; Ctrl — по сетке.</translation>
    </message>
    <message>
        <source>Click each corner; the first closes it, and Enter leaves a line.</source>
        <translation>Щёлкайте по углам; первый замыкает, Enter оставляет линию.</translation>
    </message>
    <message>
        <source>It repeats the stamp.</source>
        <translation>Повторяет штамп.</translation>
    </message>
    <message>
        <source>Ctrl keeps to the grid.</source>
        <translation>Ctrl — по сетке.</translation>
    </message>
</context>
<context>
    <name>tabard::MaskActions</name>
    <message>
        <source>In the cels selected in the timeline, and inside the selection if there is one.</source>
        <translation>В ячейках, выбранных на шкале, и внутри выделения, если оно есть.</translation>
    </message>
    <message>
        <source>Mask the Selection</source>
        <translation>Маскировать выделенное</translation>
    </message>
    <message>
        <source>Clear the Mask</source>
        <translation>Очистить маску</translation>
    </message>
    <message>
        <source>Invert the Mask</source>
        <translation>Обратить маску</translation>
    </message>
    <message>
        <source>Grow the Mask</source>
        <translation>Расширить маску</translation>
    </message>
    <message>
        <source>Shrink the Mask</source>
        <translation>Сузить маску</translation>
    </message>
    <message>
        <source>Carry the Mask to the Next Frame</source>
        <translation>Перенести маску в следующий кадр</translation>
    </message>
    <message>
        <source>With several frames selected, from the first through them all.</source>
        <translation>Если выбрано несколько кадров — из первого во все остальные.</translation>
    </message>
    <message>
        <source>Mask from Another Colouring…</source>
        <translation>Маска по другой раскраске…</translation>
    </message>
    <message>
        <source>Choose the same unit in another team&apos;s colours. What differs is masked.</source>
        <translation>Выберите тот же юнит в цветах другой команды. Отличия станут маской.</translation>
    </message>
    <message>
        <source>The Same Unit in Other Colours</source>
        <translation>Тот же юнит в других цветах</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Repaint the Masked Art for the Rule</source>
        <translation>Перекрасить рисунок под маской для правила</translation>
    </message>
    <message>
        <source>Keeps its shading, in the pale greys or key colours that the rule wants.</source>
        <translation>Сохраняет светотень, но в светло-серых или ключевых цветах, нужных правилу.</translation>
    </message>
    <message>
        <source>Ignore differences up to</source>
        <translation>Не считать отличия до</translation>
    </message>
    <message>
        <source>Soft edges, for painted art</source>
        <translation>Мягкие края, для живописи</translation>
    </message>
    <message>
        <source>This is the last frame.</source>
        <translation>Это последний кадр.</translation>
    </message>
    <message>
        <source>Add a Region…</source>
        <translation>Добавить область…</translation>
    </message>
    <message>
        <source>A second company colour, skin or hair.</source>
        <translation>Второй цвет компании, кожа или волосы.</translation>
    </message>
    <message>
        <source>Rename the Region…</source>
        <translation>Переименовать область…</translation>
    </message>
    <message>
        <source>Delete the Region</source>
        <translation>Удалить область</translation>
    </message>
    <message>
        <source>Next Region</source>
        <translation>Следующая область</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>tabard::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>Фа&amp;йл</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Прав&amp;ка</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>С&amp;лой</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>Ка&amp;др</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>Ко&amp;манда</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Экран</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>Спр&amp;айт</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Панели</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Mas&amp;k</source>
        <translation>Маск&amp;а</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Pr&amp;oject</source>
        <translation>Про&amp;ект</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Карта</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Sample Scenes</source>
        <translation>Примеры сцен</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
</context>
<context>
    <name>tabard::Message</name>
    <message>
        <source>there is no team “%1” among [%2]</source>
        <translation>команды «%1» нет среди [%2]</translation>
    </message>
    <message>
        <source>no pixel has the colour %1</source>
        <translation>пикселей цвета %1 нет</translation>
    </message>
    <message>
        <source>there is no tag “%1” among [%2]</source>
        <translation>тега «%1» нет среди [%2]</translation>
    </message>
    <message>
        <source>it is %1x%2, but the first frame is %3x%4</source>
        <translation>его размер %1x%2, а у первого кадра — %3x%4</translation>
    </message>
    <message>
        <source>its width of %1 does not divide evenly by the frame count, %2</source>
        <translation>ширина %1 не делится нацело на число кадров, %2</translation>
    </message>
    <message>
        <source>it is a sprite already, so it cannot be cut, keyed or joined like a picture</source>
        <translation>это уже спрайт, его нельзя разрезать, задать ему ключ или склеить, как изображение</translation>
    </message>
    <message>
        <source>it is an input, and is not overwritten; choose another name</source>
        <translation>это исходный файл, он не перезаписывается; выберите другое имя</translation>
    </message>
    <message>
        <source>there is no frame %1: they are numbered 0 to %2</source>
        <translation>кадра %1 нет: они нумеруются от 0 до %2</translation>
    </message>
    <message>
        <source>a frame lasts from 1 to %1 ms</source>
        <translation>кадр длится от 1 до %1 мс</translation>
    </message>
    <message>
        <source>a team needs a name</source>
        <translation>команде нужно название</translation>
    </message>
    <message>
        <source>there is already a team called “%1”</source>
        <translation>команда «%1» уже есть</translation>
    </message>
    <message>
        <source>the limit on teams is %1</source>
        <translation>предельное число команд — %1</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Mask a Colour</source>
        <translation>Маска по цвету</translation>
    </message>
    <message>
        <source>the BMP header is damaged</source>
        <translation>заголовок BMP повреждён</translation>
    </message>
    <message>
        <source>the BMP&apos;s colour masks are damaged</source>
        <translation>маски каналов BMP повреждены</translation>
    </message>
    <message>
        <source>a BMP of %1 bits with compression %2 is not supported</source>
        <translation>BMP с глубиной %1 и сжатием %2 не поддерживается</translation>
    </message>
    <message>
        <source>its picture is not valid base64</source>
        <translation>изображение записано с ошибкой в base64</translation>
    </message>
    <message>
        <source>its picture is not of the stated size</source>
        <translation>размер изображения не совпадает с указанным</translation>
    </message>
    <message>
        <source>it uses index %1, which the palette lacks</source>
        <translation>используется индекс %1, которого нет в палитре</translation>
    </message>
    <message>
        <source>its mask uses region %1, which is not defined</source>
        <translation>в маске используется необъявленная область %1</translation>
    </message>
    <message>
        <source>the mask is %1x%2, but the sprite is %3x%4</source>
        <translation>размер маски %1x%2, а спрайта — %3x%4</translation>
    </message>
    <message>
        <source>Mask pixels lifted to grey 8, so that they still show at 16 bits: %1.</source>
        <translation>Пикселей маски осветлено до серого 8, чтобы они не пропали в 16 битах: %1.</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>команда %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>нет доступа</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>system error “%1”</source>
        <translation>системная ошибка «%1»</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>не удаётся прочитать</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>не удаётся записать</translation>
    </message>
    <message>
        <source>“%1” is wrong</source>
        <translation>ошибка в «%1»</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>отсутствует «%1»</translation>
    </message>
    <message>
        <source>it must be a list with a length from %1 to %2</source>
        <translation>нужен список длиной от %1 до %2</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation>нужно целое число от %1 до %2</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>нужно true или false</translation>
    </message>
    <message>
        <source>it must be text</source>
        <translation>нужен текст</translation>
    </message>
    <message>
        <source>it must be a colour such as #C86432</source>
        <translation>нужен цвет, например #C86432</translation>
    </message>
    <message>
        <source>“%1” is not a known value</source>
        <translation>значение «%1» неизвестно</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>the PNG is damaged (%1)</source>
        <translation>PNG повреждён (%1)</translation>
    </message>
    <message>
        <source>Clear pixels are index %1, the colour key %2.</source>
        <translation>Прозрачные пиксели имеют индекс %1, цветовой ключ %2.</translation>
    </message>
    <message>
        <source>Clear pixels are the colour key %1.</source>
        <translation>Прозрачные пиксели закрашены цветовым ключом %1.</translation>
    </message>
    <message>
        <source>Opaque pixels moved by one step so as not to match the key: %1.</source>
        <translation>Непрозрачных пикселей сдвинуто на один шаг, чтобы не совпасть с ключом: %1.</translation>
    </message>
    <message>
        <source>Pixels whose alpha this format cannot hold: %1.</source>
        <translation>Пикселей, прозрачность которых этот формат не сохранит: %1.</translation>
    </message>
    <message>
        <source>The art and teams need more than 256 colours, so similar ones are merged.</source>
        <translation>Рисунку и командам нужно больше 256 цветов, поэтому похожие объединены.</translation>
    </message>
    <message>
        <source>Nothing is masked, so every team looks the same.</source>
        <translation>Маски нет, поэтому все команды выглядят одинаково.</translation>
    </message>
    <message>
        <source>This picture holds the art alone, without the team mask.</source>
        <translation>В этом изображении только рисунок, без маски команды.</translation>
    </message>
    <message>
        <source>A game that uses a grey mask shows the clan rule; this sprite is previewed with %1.</source>
        <translation>Игра с серой маской покажет правило clan, а этот спрайт просматривается с правилом %1.</translation>
    </message>
    <message>
        <source>the sheet is too large with %1 in a row</source>
        <translation>лист слишком велик при %1 в ряду</translation>
    </message>
    <message>
        <source>the sprite has no teams</source>
        <translation>у спрайта нет команд</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ряд %1</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Clan greys</source>
        <translation>Серая маска</translation>
    </message>
    <message>
        <source>Art to the right of the last whole cell, or below it, is left out.</source>
        <translation>Часть рисунка правее или ниже последней целой ячейки не войдёт в спрайт.</translation>
    </message>
    <message>
        <source>no whole cell of %1x%2 fits the picture, which is %3x%4</source>
        <translation>ни одна целая ячейка %1x%2 не помещается в изображение %3x%4</translation>
    </message>
    <message>
        <source>frame %1 already has a cel in this layer</source>
        <translation>у кадра %1 уже есть ячейка в этом слое</translation>
    </message>
    <message>
        <source>it is JSON, but not a Tabard file</source>
        <translation>это JSON, но не файл Tabard</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Tabard; this one reads up to %2</source>
        <translation>у файла формат версии %1 из более нового Tabard; этот читает версии до %2</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON</source>
        <translation>в строке %1 ошибка JSON</translation>
    </message>
    <message>
        <source>it holds a number that is too large</source>
        <translation>в файле слишком большое число</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>a picture of %1x%2 has no pixels</source>
        <translation>в изображении %1x%2 нет пикселей</translation>
    </message>
    <message>
        <source>%1x%2 is past the limit of %3 pixels a side</source>
        <translation>%1x%2 превышает предел длины стороны в пикселях: %3</translation>
    </message>
    <message>
        <source>%1x%2 is past the limit of %3 pixels a picture</source>
        <translation>%1x%2 превышает предел числа пикселей в изображении: %3</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>в спрайте должен быть хотя бы один кадр</translation>
    </message>
    <message>
        <source>the frame count, %1, is past the limit of %2</source>
        <translation>число кадров, %1, превышает предел %2</translation>
    </message>
    <message>
        <source>the contents are past the limit of 2 GiB a file</source>
        <translation>содержимое превышает предел в 2 ГиБ на файл</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>it is open in another tab; close that first</source>
        <translation>файл открыт в другой вкладке; сначала закройте её</translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation>Добавление цвета</translation>
    </message>
    <message>
        <source>Edit Palette</source>
        <translation>Правка палитры</translation>
    </message>
    <message>
        <source>Rename Team</source>
        <translation>Переименование команды</translation>
    </message>
    <message>
        <source>Recolour Team</source>
        <translation>Цвет команды</translation>
    </message>
    <message>
        <source>Edit Ramp</source>
        <translation>Правка градаций</translation>
    </message>
    <message>
        <source>Team Brightness</source>
        <translation>Яркость команд</translation>
    </message>
    <message>
        <source>Team Rule</source>
        <translation>Правило окраски</translation>
    </message>
    <message>
        <source>Delete Team</source>
        <translation>Удаление команды</translation>
    </message>
    <message>
        <source>Usual Teams</source>
        <translation>Обычные команды</translation>
    </message>
    <message>
        <source>Add Team</source>
        <translation>Добавление команды</translation>
    </message>
    <message>
        <source>Frame Duration</source>
        <translation>Длительность кадра</translation>
    </message>
    <message>
        <source>New Frame</source>
        <translation>Новый кадр</translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation>Удаление кадра</translation>
    </message>
    <message>
        <source>Layer Visibility</source>
        <translation>Видимость слоя</translation>
    </message>
    <message>
        <source>the palette is full; double-click an entry to change it</source>
        <translation>палитра заполнена; цвет можно заменить двойным щелчком</translation>
    </message>
    <message>
        <source>No pixel has the key colour %1.</source>
        <translation>Пикселей с цветом ключа %1 нет.</translation>
    </message>
    <message>
        <source>nothing is drawn to trim to</source>
        <translation>ничего не нарисовано, обрезать не по чему</translation>
    </message>
    <message>
        <source>the palette has no room for a transparent entry</source>
        <translation>в палитре нет места для прозрачного цвета</translation>
    </message>
    <message>
        <source>a tag needs a name of its own</source>
        <translation>тегу нужно собственное имя</translation>
    </message>
    <message>
        <source>the limit is %1 layers, in groups %2 deep</source>
        <translation>предел числа слоёв — %1, вложенности групп — %2</translation>
    </message>
    <message>
        <source>a group has no pixels; choose a layer in it</source>
        <translation>у группы нет пикселей; выберите слой в ней</translation>
    </message>
    <message>
        <source>this layer is locked; click its padlock in the timeline to change it</source>
        <translation>этот слой заперт; чтобы изменить его, щёлкните по замку на шкале кадров</translation>
    </message>
    <message>
        <source>this layer is hidden; click its eye in the timeline to paint on it</source>
        <translation>этот слой скрыт; чтобы рисовать на нём, щёлкните по глазу на шкале кадров</translation>
    </message>
    <message>
        <source>there is no layer below this one to merge with</source>
        <translation>ниже нет слоя, с которым можно слить этот</translation>
    </message>
    <message>
        <source>hidden, locked and reference layers cannot be merged</source>
        <translation>скрытые и запертые слои и слои-образцы сливать нельзя</translation>
    </message>
    <message>
        <source>these cels cannot go there</source>
        <translation>эти ячейки нельзя туда перенести</translation>
    </message>
    <message>
        <source>the palette needs at least one colour</source>
        <translation>в палитре должен быть хотя бы один цвет</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Распылитель</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Преобразование</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>the Aseprite file is damaged</source>
        <translation>файл Aseprite повреждён</translation>
    </message>
    <message>
        <source>the tiles of layer “%1” are not in the file</source>
        <translation>в файле нет тайлов слоя «%1»</translation>
    </message>
    <message>
        <source>its groups are past the limit of %1 deep</source>
        <translation>вложенность групп превышает предел (%1)</translation>
    </message>
    <message>
        <source>it is past the limit of %1 layers</source>
        <translation>число слоёв превышает предел (%1)</translation>
    </message>
    <message>
        <source>it has no layer to draw on</source>
        <translation>в нём нет слоя для рисования</translation>
    </message>
    <message>
        <source>Cels with a z-index are on layers of their own.</source>
        <translation>Ячейки с z-индексом вынесены на отдельные слои.</translation>
    </message>
    <message>
        <source>The sprite is opened as RGBA: an indexed one cannot show its opacity, blending or palette changes.</source>
        <translation>Спрайт открыт как RGBA: с палитрой не передать его непрозрачность, наложение или смену палитры.</translation>
    </message>
    <message>
        <source>the GIF is damaged</source>
        <translation>файл GIF повреждён</translation>
    </message>
    <message>
        <source>it is an animation, not a single picture</source>
        <translation>это анимация, а не отдельное изображение</translation>
    </message>
    <message>
        <source>line %1 is not a colour</source>
        <translation>строка %1 не задаёт цвет</translation>
    </message>
    <message>
        <source>the palette&apos;s header is damaged</source>
        <translation>заголовок палитры повреждён</translation>
    </message>
    <message>
        <source>it is not a palette, a picture or a sprite</source>
        <translation>это не палитра, не изображение и не спрайт</translation>
    </message>
    <message>
        <source>it has no palette colours</source>
        <translation>в нём нет цветов палитры</translation>
    </message>
    <message>
        <source>its %1 colours are past the limit of %2</source>
        <translation>число цветов (%1) превышает предел (%2)</translation>
    </message>
    <message>
        <source>a palette&apos;s name must end in .gpl, .pal, .act or .hex</source>
        <translation>имя палитры должно оканчиваться на .gpl, .pal, .act или .hex</translation>
    </message>
    <message>
        <source>the palette has no colours to write</source>
        <translation>в палитре нет цветов для записи</translation>
    </message>
    <message>
        <source>Colour Cycle</source>
        <translation>Цикл цветов</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезание</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Обрезка</translation>
    </message>
    <message>
        <source>nothing is selected</source>
        <translation>ничего не выделено</translation>
    </message>
    <message>
        <source>Flip Canvas</source>
        <translation>Отражение холста</translation>
    </message>
    <message>
        <source>Turn Canvas</source>
        <translation>Поворот холста</translation>
    </message>
    <message>
        <source>Colour Mode</source>
        <translation>Цветовой режим</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>Размер холста</translation>
    </message>
    <message>
        <source>Scale Sprite</source>
        <translation>Масштаб спрайта</translation>
    </message>
    <message>
        <source>Rotate and Scale</source>
        <translation>Поворот и масштаб</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Обводка</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>Замена цвета</translation>
    </message>
    <message>
        <source>Hue, Saturation, Brightness</source>
        <translation>Тон, насыщенность, яркость</translation>
    </message>
    <message>
        <source>Move Frames</source>
        <translation>Перенос кадров</translation>
    </message>
    <message>
        <source>Link Cels</source>
        <translation>Связывание ячеек</translation>
    </message>
    <message>
        <source>Unlink Cels</source>
        <translation>Разрыв связи ячеек</translation>
    </message>
    <message>
        <source>Delete Tag</source>
        <translation>Удалить тег</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Новый слой</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Удаление слоя</translation>
    </message>
    <message>
        <source>Merge Layers</source>
        <translation>Слияние слоёв</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Перенос слоя</translation>
    </message>
    <message>
        <source>Layer Properties</source>
        <translation>Свойства слоя</translation>
    </message>
    <message>
        <source>Move Cels</source>
        <translation>Перенос ячеек</translation>
    </message>
    <message>
        <source>a marker needs a name of its own</source>
        <translation>метке нужно собственное имя</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Переименование метки</translation>
    </message>
    <message>
        <source>no pixel has the hue of %1</source>
        <translation>нет пикселей с тоном %1</translation>
    </message>
    <message>
        <source>Read as --from %1.</source>
        <translation>Прочитано как --from %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its frames are %1 of %2x%3, but the sprite&apos;s are %4 of %5x%6</source>
        <translation>в нём кадров %1 по %2x%3, а в спрайте — %4 по %5x%6</translation>
    </message>
    <message>
        <source>it has the same colours as the sprite</source>
        <translation>в нём те же цвета, что и в спрайте</translation>
    </message>
    <message>
        <source>the limit on regions is %1</source>
        <translation>областей может быть не больше %1</translation>
    </message>
    <message>
        <source>a region needs a name of its own</source>
        <translation>области нужно собственное имя</translation>
    </message>
    <message>
        <source>a sprite needs at least one region</source>
        <translation>спрайту нужна хотя бы одна область</translation>
    </message>
    <message>
        <source>Mask a Hue</source>
        <translation>Маска по тону</translation>
    </message>
    <message>
        <source>the team is marked by palette indices, and this picture has no palette</source>
        <translation>команда задаётся индексами палитры, а в этом изображении палитры нет</translation>
    </message>
    <message>
        <source>team indices %1 are not in the palette, whose last index is %2</source>
        <translation>индексов команды %1 нет в палитре: её последний индекс — %2</translation>
    </message>
    <message>
        <source>OpenTTD&apos;s team indices are 198-205, or 198-205/80-87 with the second company colour</source>
        <translation>индексы команды в OpenTTD — 198-205, а со вторым цветом компании — 198-205/80-87</translation>
    </message>
    <message>
        <source>its palette is not OpenTTD&apos;s: entries 198-205 are not the company&apos;s blues</source>
        <translation>это не палитра OpenTTD: в ячейках 198-205 не синие цвета компании</translation>
    </message>
    <message>
        <source>Masked pixels so dark or bright that a neighbouring shade stands for them: %1.</source>
        <translation>Пикселей маски, столь тёмных или ярких, что их заменяет соседний оттенок: %1.</translation>
    </message>
    <message>
        <source>this convention needs a mask picture</source>
        <translation>для этого способа нужно изображение маски</translation>
    </message>
    <message>
        <source>it uses index %1, but the last in the palette given is %2</source>
        <translation>в нём есть индекс %1, а последний в заданной палитре — %2</translation>
    </message>
    <message>
        <source>No pixel is marked as the team&apos;s in this way.</source>
        <translation>Этим способом не отмечен ни один пиксель.</translation>
    </message>
    <message>
        <source>Unmasked pixels moved by one step off a key colour: %1.</source>
        <translation>Пикселей вне маски, сдвинутых на шаг с ключевого цвета: %1.</translation>
    </message>
    <message>
        <source>For init.lua: frames = %1, columns = %2, rows = %3, fps = %4, hotspot = {%5, %6}.</source>
        <translation>Для init.lua: frames = %1, columns = %2, rows = %3, fps = %4, hotspot = {%5, %6}.</translation>
    </message>
    <message>
        <source>its mask, %1, is missing</source>
        <translation>нет его маски, %1</translation>
    </message>
    <message>
        <source>Pixels of soft coverage that become all or nothing: %1.</source>
        <translation>Пикселей с частичным покрытием, ставшим полным или нулевым: %1.</translation>
    </message>
    <message>
        <source>Pixels of regions that the game lacks, left as drawn: %1.</source>
        <translation>Пикселей из областей, которых нет в игре, оставленных как есть: %1.</translation>
    </message>
    <message>
        <source>The team&apos;s %1 shades become %2.</source>
        <translation>Оттенков команды было %1, станет %2.</translation>
    </message>
    <message>
        <source>the team indices leave no entry for clear pixels</source>
        <translation>индексы команды не оставляют ячейки для прозрачных пикселей</translation>
    </message>
    <message>
        <source>The team is indices %1, and %2 is clear.</source>
        <translation>Индексы команды: %1; прозрачный: %2.</translation>
    </message>
    <message>
        <source>Unmasked pixels moved off the team&apos;s entries or the clear one: %1.</source>
        <translation>Пикселей вне маски, убранных с индексов команды или с прозрачного: %1.</translation>
    </message>
    <message>
        <source>Pixels that take the nearest colour in the palette: %1.</source>
        <translation>Пикселей, получивших ближайший цвет палитры: %1.</translation>
    </message>
    <message>
        <source>its %1 text, “%2”, does not fit the picture</source>
        <translation>его текст %1, «%2», не подходит к изображению</translation>
    </message>
    <message>
        <source>%1 files are PNGs</source>
        <translation>файлы %1 бывают только в PNG</translation>
    </message>
    <message>
        <source>Texts kept from the picture that was imported: %1.</source>
        <translation>Сохранены тексты исходного изображения: %1.</translation>
    </message>
    <message>
        <source>Pixels that just miss a key colour, and so keep their magenta: %1.</source>
        <translation>Пикселей, чуть не попавших в ключевой цвет и потому оставшихся пурпурными: %1.</translation>
    </message>
    <message>
        <source>Pixels that just miss the colour key, and so show as a fringe: %1.</source>
        <translation>Пикселей, чуть не попавших в цветовой ключ и потому видных как кайма: %1.</translation>
    </message>
    <message>
        <source>Make Them Keys</source>
        <translation>Сделать ключевыми</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>Стереть их</translation>
    </message>
    <message>
        <source>%1 is one of Wesnoth&apos;s keys, but is not masked.</source>
        <translation>%1 — ключевой цвет Wesnoth, но он вне маски.</translation>
    </message>
    <message>
        <source>Move It off the Key</source>
        <translation>Увести от ключа</translation>
    </message>
    <message>
        <source>%1 becomes the colour key in %2.</source>
        <translation>%1 в формате %2 становится цветовым ключом.</translation>
    </message>
    <message>
        <source>For the team “%1”, %2 becomes the colour key in %3.</source>
        <translation>У команды «%1» цвет %2 в формате %3 становится цветовым ключом.</translation>
    </message>
    <message>
        <source>This frame has no team mask, though its art is like that of masked ones.</source>
        <translation>В этом кадре нет маски, хотя он похож на кадры с маской.</translation>
    </message>
    <message>
        <source>The team area flickers: here it is %1 % of that in the frames on either side.</source>
        <translation>Область команды мерцает: здесь она составляет %1 % от соседних кадров.</translation>
    </message>
    <message>
        <source>Carry the Mask Over</source>
        <translation>Перенести маску</translation>
    </message>
    <message>
        <source>Lone masked pixels, in colours that are not masked elsewhere: %1.</source>
        <translation>Одиночных пикселей маски в цветах, которые больше нигде не маскированы: %1.</translation>
    </message>
    <message>
        <source>Unmask Them</source>
        <translation>Снять с них маску</translation>
    </message>
    <message>
        <source>The masked art is too dark for this rule, so teams come out nearly black.</source>
        <translation>Рисунок под маской слишком тёмен для этого правила: команды выходят почти чёрными.</translation>
    </message>
    <message>
        <source>Repaint It</source>
        <translation>Перекрасить</translation>
    </message>
    <message>
        <source>The teams “%1” and “%2” are hard to tell apart.</source>
        <translation>Команды «%1» и «%2» трудно различить.</translation>
    </message>
    <message>
        <source>Recolour One</source>
        <translation>Перекрасить одну</translation>
    </message>
    <message>
        <source>Shade the Team Afresh</source>
        <translation>Построить градации заново</translation>
    </message>
    <message>
        <source>Lighten One</source>
        <translation>Осветлить один</translation>
    </message>
    <message>
        <source>The shades %1 and %2 become one for the team “%3”.</source>
        <translation>Оттенки %1 и %2 сливаются у команды «%3».</translation>
    </message>
    <message>
        <source>The shades %1 and %2 become one for the team “%3”, and for others: %4.</source>
        <translation>Оттенки %1 и %2 сливаются у команды «%3» и у других: %4.</translation>
    </message>
    <message>
        <source>write the team&apos;s indices as in 48-63,70, each once</source>
        <translation>запишите индексы команды как 48-63,70, каждый по разу</translation>
    </message>
    <message>
        <source>Unmask a Hue</source>
        <translation>Снятие маски по тону</translation>
    </message>
    <message>
        <source>Fill Mask</source>
        <translation>Заливка маски</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>Очистка маски</translation>
    </message>
    <message>
        <source>Invert Mask</source>
        <translation>Обращение маски</translation>
    </message>
    <message>
        <source>Grow Mask</source>
        <translation>Расширение маски</translation>
    </message>
    <message>
        <source>Shrink Mask</source>
        <translation>Сужение маски</translation>
    </message>
    <message>
        <source>Repaint for the Rule</source>
        <translation>Перекраска для правила</translation>
    </message>
    <message>
        <source>Mask the Differences</source>
        <translation>Маска по отличиям</translation>
    </message>
    <message>
        <source>Carry Mask</source>
        <translation>Перенос маски</translation>
    </message>
    <message>
        <source>Delete Region</source>
        <translation>Удаление области</translation>
    </message>
    <message>
        <source>Add Region</source>
        <translation>Добавление области</translation>
    </message>
    <message>
        <source>Rename Region</source>
        <translation>Переименование области</translation>
    </message>
    <message>
        <source>Suggest Teams</source>
        <translation>Подбор команд</translation>
    </message>
    <message>
        <source>Generate Ramps</source>
        <translation>Построение градаций</translation>
    </message>
    <message>
        <source>Take Teams</source>
        <translation>Заимствование команд</translation>
    </message>
    <message>
        <source>it is not a Tabard file</source>
        <translation>это не файл Tabard</translation>
    </message>
    <message>
        <source>those pixels are in a locked layer, or are a blend of several</source>
        <translation>эти пиксели в заблокированном слое или смешаны из нескольких</translation>
    </message>
    <message>
        <source>the table needs %1 columns, and has %2</source>
        <translation>в таблице нужно столбцов: %1, а есть %2</translation>
    </message>
    <message>
        <source>Mask pixels that are no company colour, such as animated water, and become plain art: %1.</source>
        <translation>Пикселей маски не цвета компании (например, анимированной воды), ставших обычным рисунком: %1.</translation>
    </message>
    <message>
        <source>this table of teams has lost the texts that Tabard wrote in it; export it again, or take it away</source>
        <translation>в этой таблице команд пропали тексты, записанные Tabard; экспортируйте её заново или уберите</translation>
    </message>
    <message>
        <source>that game has one team colour, so its indices are one list</source>
        <translation>в этой игре один цвет команды, поэтому индексы — один список</translation>
    </message>
    <message>
        <source>the team indices leave no entry for the rest of the art</source>
        <translation>индексы команды не оставляют ячеек для остального рисунка</translation>
    </message>
    <message>
        <source>%1 is not part of this export, but may be taken for it. Delete it or choose another name.</source>
        <translation>%1 не входит в этот экспорт, но может быть принят за его часть. Удалите его или выберите другое имя.</translation>
    </message>
    <message>
        <source>Forget Texts</source>
        <translation>Удаление текстов</translation>
    </message>
    <message>
        <source>another export makes a file of this name</source>
        <translation>файл с таким именем создаёт другой экспорт</translation>
    </message>
    <message>
        <source>the project takes a file of this name for a source, so it is not written; choose another output</source>
        <translation>файл с таким именем проект считает исходником, поэтому он не записан; выберите другое имя</translation>
    </message>
    <message>
        <source>it lies outside the project, or in a hidden folder, and that place has not been allowed</source>
        <translation>он лежит вне проекта или в скрытой папке, а запись туда не разрешена</translation>
    </message>
    <message>
        <source>it is a link; delete it</source>
        <translation>это ссылка; удалите её</translation>
    </message>
    <message>
        <source>there is none in this folder or above it</source>
        <translation>его нет ни в этой папке, ни выше</translation>
    </message>
    <message>
        <source>the name must end in .tabard, in a palette&apos;s extension, or in one of: .png .bmp .tga .pcx .dds .raw .gif .apng .aseprite .h .c .bin</source>
        <translation>имя должно оканчиваться на .tabard, на расширение палитры или на одно из: .png .bmp .tga .pcx .dds .raw .gif .apng .aseprite .h .c .bin</translation>
    </message>
    <message>
        <source>for that target the name must end in %1</source>
        <translation>для этой цели имя должно оканчиваться на %1</translation>
    </message>
    <message>
        <source>Opened without its project. %1</source>
        <translation>Открыто без проекта. %1</translation>
    </message>
    <message>
        <source>no file has such a name</source>
        <translation>файлов с таким именем нет</translation>
    </message>
    <message>
        <source>it is past the limit of %1 slices in all frames</source>
        <translation>превышен предел в %1 фрагментов на все кадры</translation>
    </message>
    <message>
        <source>An Aseprite file holds no team mask and no teams.</source>
        <translation>Файл Aseprite не хранит ни маску, ни команды.</translation>
    </message>
    <message>
        <source>No entry is free to be the transparent one, so the file is RGBA.</source>
        <translation>Нет свободной ячейки для прозрачного цвета, поэтому файл будет RGBA.</translation>
    </message>
    <message>
        <source>Ticks are rounded to milliseconds.</source>
        <translation>Такты округляются до миллисекунд.</translation>
    </message>
    <message>
        <source>Colour cycles are not kept.</source>
        <translation>Циклы цветов не сохраняются.</translation>
    </message>
    <message>
        <source>a frame of %1x%2 does not fit a page of %3</source>
        <translation>кадр %1x%2 не помещается на страницу со стороной %3</translation>
    </message>
    <message>
        <source>every frame is empty</source>
        <translation>все кадры пусты</translation>
    </message>
    <message>
        <source>This is one page of several; the others have JSON files of their own.</source>
        <translation>Это одна страница из нескольких; у остальных свои файлы JSON.</translation>
    </message>
    <message>
        <source>it lies outside the picture</source>
        <translation>он выходит за пределы картинки</translation>
    </message>
    <message>
        <source>a row of %1 bytes is too long for LVGL</source>
        <translation>строка в %1 байт слишком длинна для LVGL</translation>
    </message>
    <message>
        <source>it must be an object, in braces</source>
        <translation>здесь должен быть объект в фигурных скобках</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>здесь должно быть число</translation>
    </message>
    <message>
        <source>it holds a “%1”, not a “%2”</source>
        <translation>в нём «%1», а не «%2»</translation>
    </message>
    <message>
        <source>it is not a Tabard or Aseprite file, nor a PNG, BMP, GIF, TGA, PCX, JPEG or PSD picture</source>
        <translation>это не файл Tabard или Aseprite и не картинка PNG, BMP, GIF, TGA, PCX, JPEG или PSD</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>для %1 нужно %2</translation>
    </message>
    <message>
        <source>%1 does not go with %2</source>
        <translation>%1 несовместимо с %2</translation>
    </message>
    <message>
        <source>--find-sprites would part the art from its mask</source>
        <translation>из-за --find-sprites рисунок разошёлся бы со своей маской</translation>
    </message>
    <message>
        <source>several pictures become one frame each, so they cannot be cut or given a --mask</source>
        <translation>каждая из нескольких картинок становится кадром, поэтому их нельзя резать и давать им --mask</translation>
    </message>
    <message>
        <source>%1 is for pictures; a .tabard file holds the whole sprite</source>
        <translation>%1 — для картинок; файл .tabard хранит спрайт целиком</translation>
    </message>
    <message>
        <source>%1 is for pictures, not palettes</source>
        <translation>%1 — для картинок, а не для палитр</translation>
    </message>
    <message>
        <source>that game settles the pixel format, so --format, --dither and --background do not apply</source>
        <translation>формат пикселей задаёт эта игра, поэтому --format, --dither и --background неприменимы</translation>
    </message>
    <message>
        <source>the PCX is damaged</source>
        <translation>файл PCX повреждён</translation>
    </message>
    <message>
        <source>this kind of JPEG or PSD cannot be read (%1)</source>
        <translation>такой вид JPEG или PSD не читается (%1)</translation>
    </message>
    <message>
        <source>it is not a PNG, BMP, GIF, TGA, PCX, JPEG or PSD picture</source>
        <translation>это не картинка PNG, BMP, GIF, TGA, PCX, JPEG или PSD</translation>
    </message>
    <message>
        <source>the name must end in .png, .bmp, .tga, .pcx, .dds, .raw, .gif, .apng, .aseprite, .h, .c or .bin</source>
        <translation>имя должно оканчиваться на .png, .bmp, .tga, .pcx, .dds, .raw, .gif, .apng, .aseprite, .h, .c или .bin</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .bmp, .tga, .pcx, .dds or .raw</source>
        <translation>имя картинки должно оканчиваться на .png, .bmp, .tga, .pcx, .dds или .raw</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>здесь должно быть %1</translation>
    </message>
    <message>
        <source>no such key belongs there</source>
        <translation>такого ключа здесь не бывает</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>он указан дважды</translation>
    </message>
    <message>
        <source>a pitch of %1 is less than a row&apos;s %2 bytes</source>
        <translation>шаг %1 меньше длины строки, %2 байт</translation>
    </message>
    <message>
        <source>Colours that the project&apos;s palette lacks become its nearest ones.</source>
        <translation>Цвета, которых нет в палитре проекта, заменяются ближайшими.</translation>
    </message>
    <message>
        <source>GBA frames are whole tiles of 8x8, and these are %1x%2</source>
        <translation>кадры GBA состоят из целых тайлов 8x8, а эти — %1x%2</translation>
    </message>
    <message>
        <source>Frames too short for a GIF, and left out: %1.</source>
        <translation>Пропущено кадров, слишком коротких для GIF: %1.</translation>
    </message>
    <message>
        <source>that kind of file cannot be an atlas</source>
        <translation>файл такого вида не может быть атласом</translation>
    </message>
    <message>
        <source>an atlas of several sprites holds them as drawn or in one team</source>
        <translation>атлас из нескольких спрайтов хранит их как нарисовано или в одной команде</translation>
    </message>
    <message>
        <source>two sprites of the atlas are called “%1”</source>
        <translation>два спрайта в атласе называются «%1»</translation>
    </message>
    <message>
        <source>Phaser plays a reversed ping-pong tag forwards.</source>
        <translation>Тег «обратно и туда» Phaser проигрывает вперёд.</translation>
    </message>
    <message>
        <source>It has several pages, so load it with both load.multiatlas() and load.json().</source>
        <translation>Страниц несколько, поэтому загружайте его и через load.multiatlas(), и через load.json().</translation>
    </message>
    <message>
        <source>In Godot, set the node&apos;s texture filter to Nearest. Pivots, points and boxes are not in this file.</source>
        <translation>В Godot задайте узлу фильтр текстуры Nearest. Опоры, точек и хитбоксов в этом файле нет.</translation>
    </message>
    <message>
        <source>an Aseprite file holds the whole sprite, as it is drawn</source>
        <translation>файл Aseprite хранит спрайт целиком, как он нарисован</translation>
    </message>
    <message>
        <source>that kind of file cannot be a mask</source>
        <translation>файл такого вида не может быть маской</translation>
    </message>
    <message>
        <source>an atlas of several sprites cannot be split</source>
        <translation>атлас из нескольких спрайтов нельзя разделить</translation>
    </message>
    <message>
        <source>the sprite has no tags</source>
        <translation>у спрайта нет тегов</translation>
    </message>
    <message>
        <source>every layer is hidden</source>
        <translation>все слои скрыты</translation>
    </message>
    <message>
        <source>two of the files would be called %1; rename a tag, layer or team</source>
        <translation>два файла получили бы имя %1; переименуйте тег, слой или команду</translation>
    </message>
    <message>
        <source>no sprites stand out; is the colour key right?</source>
        <translation>спрайты не выделяются; верен ли ключевой цвет?</translation>
    </message>
    <message>
        <source>another program has changed it since</source>
        <translation>с тех пор его изменила другая программа</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
    <message>
        <source>Aseprite blends translucent palette entries with the layers beneath them.</source>
        <translation>Aseprite смешивает полупрозрачные цвета палитры с нижними слоями.</translation>
    </message>
    <message>
        <source>the project lists it among its assets, but there is no such file</source>
        <translation>он указан среди файлов проекта, но его нет</translation>
    </message>
    <message>
        <source>no build made this file as it is now, so it is not replaced unasked</source>
        <translation>в нынешнем виде этот файл создан не сборкой, поэтому без спроса не заменяется</translation>
    </message>
    <message>
        <source>name the atlas&apos;s picture, as in out.png; its description is written beside it</source>
        <translation>укажите картинку атласа, например out.png; описание запишется рядом</translation>
    </message>
    <message>
        <source>only pictures can be joined as frames; sprites go in an atlas, or in a project each to an output with {name}</source>
        <translation>в кадры объединяются только картинки; спрайты идут в атлас, а в проекте — каждый в свой файл с {name}</translation>
    </message>
    <message>
        <source>A .tabard file holds its own mask and teams, so the project&apos;s edits to it are not made.</source>
        <translation>Файл .tabard сам хранит маску и команды, поэтому правки проекта к нему не применяются.</translation>
    </message>
    <message>
        <source>look there and just before it for a comma too many or too few, or a comment</source>
        <translation>поищите там и чуть выше лишнюю или пропущенную запятую либо комментарий</translation>
    </message>
    <message>
        <source>only {name} stands for anything there; teams and tags are added to the name by themselves</source>
        <translation>здесь подставляется только {name}; команды и теги добавляются к имени сами</translation>
    </message>
    <message>
        <source>The picture of tileset “%1” has another width than the file says. Open the map in the editor to renumber its tiles.</source>
        <translation>Ширина картинки набора «%1» не та, что указана в файле. Откройте карту в редакторе, чтобы перенумеровать тайлы.</translation>
    </message>
    <message>
        <source>it is a map, which has no teams, tags, frames or dithering</source>
        <translation>это карта, у неё нет команд, тегов, кадров и дизеринга</translation>
    </message>
    <message>
        <source>for a map the name must end in .tmx, .tmj, .csv, .h or a picture&apos;s extension</source>
        <translation>для карты имя должно оканчиваться на .tmx, .tmj, .csv, .h или расширение картинки</translation>
    </message>
    <message>
        <source>this is a tileset, not a map: paint its pixels, or change its tiles&apos; properties</source>
        <translation>это набор тайлов, а не карта: рисуйте его пиксели или меняйте свойства тайлов</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Change Objects</source>
        <translation>Изменение объектов</translation>
    </message>
    <message>
        <source>Paint a Tile</source>
        <translation>Рисование тайла</translation>
    </message>
    <message>
        <source>New Object</source>
        <translation>Новый объект</translation>
    </message>
    <message>
        <source>choose a tile layer first</source>
        <translation>сначала выберите слой тайлов</translation>
    </message>
    <message>
        <source>choose or add an object layer first</source>
        <translation>сначала выберите или добавьте слой объектов</translation>
    </message>
    <message>
        <source>this layer is locked; click its padlock to change it</source>
        <translation>слой заблокирован; щёлкните по его замку, чтобы изменить</translation>
    </message>
    <message>
        <source>this layer is hidden; click its eye to change it</source>
        <translation>слой скрыт; щёлкните по его глазу, чтобы изменить</translation>
    </message>
    <message>
        <source>layer “%1” has tiles outside the map</source>
        <translation>в слое «%1» есть тайлы за пределами карты</translation>
    </message>
    <message>
        <source>tile %1 is past the limit of %2 in a tileset</source>
        <translation>тайл %1 выходит за предел набора: %2</translation>
    </message>
    <message>
        <source>choose tiles in the Tiles panel first, or right-drag over some on the map</source>
        <translation>сначала выберите тайлы на панели «Тайлы» или возьмите их с карты правой кнопкой</translation>
    </message>
    <message>
        <source>this layer has no tile there to paint</source>
        <translation>в этом слое здесь нет тайла</translation>
    </message>
    <message>
        <source>only tiles from PNG, BMP, TGA and PCX files can be painted here</source>
        <translation>здесь можно рисовать только на тайлах из файлов PNG, BMP, TGA и PCX</translation>
    </message>
    <message>
        <source>that tool does not paint tiles</source>
        <translation>этот инструмент не рисует на тайлах</translation>
    </message>
    <message>
        <source>choose a terrain in the Tiles panel first</source>
        <translation>сначала выберите местность на панели «Тайлы»</translation>
    </message>
    <message>
        <source>a map has at most %1 tilesets</source>
        <translation>наборов тайлов в карте не больше %1</translation>
    </message>
    <message>
        <source>no whole tile fits in the picture</source>
        <translation>в картинке не помещается ни один целый тайл</translation>
    </message>
    <message>
        <source>the map has no tile layers</source>
        <translation>в карте нет слоёв тайлов</translation>
    </message>
    <message>
        <source>it needs %1 different tiles of 8x8, and a GBA map has %2</source>
        <translation>нужно разных тайлов 8x8: %1, а в карте GBA их %2</translation>
    </message>
    <message>
        <source>%1 is marked and kept</source>
        <translation>%1 — отмечено и сохранено</translation>
    </message>
    <message>
        <source>Tiles of layer “%1” that no tileset has, marked and kept: %2.</source>
        <translation>Тайлов слоя «%1», которых нет ни в одном наборе (отмечены и сохранены): %2.</translation>
    </message>
    <message>
        <source>a map&apos;s name must end in .tmx or .tmj</source>
        <translation>имя карты должно оканчиваться на .tmx или .tmj</translation>
    </message>
    <message>
        <source>that file holds one tileset or one object; save this as a map</source>
        <translation>такой файл хранит один набор или один объект; сохраните это как карту</translation>
    </message>
    <message>
        <source>line %1 is not valid XML</source>
        <translation>в строке %1 неверный XML</translation>
    </message>
    <message>
        <source>they are nested too deeply</source>
        <translation>слишком глубокая вложенность</translation>
    </message>
    <message>
        <source>it is not laid out as Tiled&apos;s JSON is (%1)</source>
        <translation>устроен не так, как JSON из Tiled (%1)</translation>
    </message>
    <message>
        <source>it is not one of Tiled&apos;s maps, tilesets or templates</source>
        <translation>это не карта, не набор тайлов и не шаблон Tiled</translation>
    </message>
    <message>
        <source>layer “%1” does not hold %2x%3 tiles</source>
        <translation>в слое «%1» не %2x%3 тайлов</translation>
    </message>
    <message>
        <source>there must be at least one layer</source>
        <translation>нужен хотя бы один слой</translation>
    </message>
    <message>
        <source>a map has 1 to %1 cells a side, %2 in all, and at most %3 pixels a side</source>
        <translation>в карте от 1 до %1 клеток по стороне, всего до %2, и не больше %3 пикселей по стороне</translation>
    </message>
    <message>
        <source>it is neither a sprite nor a template</source>
        <translation>это не спрайт и не шаблон</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>Размер карты</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2</source>
        <translation>нужно число от %1 до %2</translation>
    </message>
    <message>
        <source>Renumber Tiles</source>
        <translation>Перенумерация тайлов</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>New Property</source>
        <translation>Новое свойство</translation>
    </message>
    <message>
        <source>give it a name that no other property has</source>
        <translation>дайте имя, которого нет у других свойств</translation>
    </message>
    <message>
        <source>Tile Animation</source>
        <translation>Анимация тайла</translation>
    </message>
    <message>
        <source>Collision Shapes</source>
        <translation>Формы столкновений</translation>
    </message>
    <message>
        <source>Mark Terrain</source>
        <translation>Разметка местности</translation>
    </message>
    <message>
        <source>Remove a Tileset</source>
        <translation>Удаление набора тайлов</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>Добавление набора тайлов</translation>
    </message>
    <message>
        <source>a set has at most %1 terrains</source>
        <translation>местностей в группе не больше %1</translation>
    </message>
    <message>
        <source>its picture has another width now; open the map in the editor and save it first</source>
        <translation>у его картинки теперь другая ширина; сначала откройте карту в редакторе и сохраните её</translation>
    </message>
    <message>
        <source>The picture of tileset “%1” has another width now. Save the map in the editor, so that games get its tiles&apos; new numbers.</source>
        <translation>У изображения набора «%1» теперь другая ширина. Сохраните карту в редакторе, чтобы игры получили новые номера тайлов.</translation>
    </message>
    <message>
        <source>layer “%1” brings the colours past 255</source>
        <translation>со слоем «%1» цветов становится больше 255</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>it is not a texture</source>
        <translation>это не текстура</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>кавычка не закрыта</translation>
    </message>
    <message>
        <source>there is no command “%1”; try help</source>
        <translation>команды «%1» нет; наберите help</translation>
    </message>
    <message>
        <source>write it as: %1 %2</source>
        <translation>Формат: %1 %2</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>ожидалось %1, а не «%2»</translation>
    </message>
    <message>
        <source>there is no “%1”</source>
        <translation>«%1» не существует</translation>
    </message>
    <message>
        <source>that is for a scene; try new scene</source>
        <translation>это для сцены; наберите new scene</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>такой настройки нет</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записан %1</translation>
    </message>
    <message>
        <source>nothing is open; try open or new</source>
        <translation>ничего не открыто; наберите open или new</translation>
    </message>
    <message>
        <source>Commands: %1</source>
        <translation>Команды: %1</translation>
    </message>
    <message>
        <source>help COMMAND says more. Tab completes a word, and Up brings a line back.</source>
        <translation>help КОМАНДА расскажет больше. Tab дополняет слово, стрелка вверх возвращает строку.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Add an Item</source>
        <translation>Добавление элемента</translation>
    </message>
    <message>
        <source>Remove an Item</source>
        <translation>Удаление элемента</translation>
    </message>
    <message>
        <source>that is for a texture; try new texture</source>
        <translation>это для текстуры; наберите new texture</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Настройки: %1</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Элементы: %1</translation>
    </message>
    <message>
        <source>that is for a sprite</source>
        <translation>это для спрайта</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>a screenshot is one picture; export makes animations</source>
        <translation>снимок экрана — одно изображение; анимации делает export</translation>
    </message>
    <message>
        <source>Lists the commands, or explains one.</source>
        <translation>Перечисляет команды или объясняет одну.</translation>
    </message>
    <message>
        <source>Starts a document.</source>
        <translation>Создаёт документ.</translation>
    </message>
    <message>
        <source>Opens a sprite, a map, a scene or a texture.</source>
        <translation>Открывает спрайт, карту, сцену или текстуру.</translation>
    </message>
    <message>
        <source>Saves the document.</source>
        <translation>Сохраняет документ.</translation>
    </message>
    <message>
        <source>Sets the display&apos;s pixel format.</source>
        <translation>Задаёт формат пикселей экрана.</translation>
    </message>
    <message>
        <source>Rounds each row up to a multiple of so many bytes, and adds some.</source>
        <translation>Округляет строку до кратного этому числу байт и добавляет ещё.</translation>
    </message>
    <message>
        <source>Sets the display&apos;s size.</source>
        <translation>Задаёт размер экрана.</translation>
    </message>
    <message>
        <source>Shows a scene&apos;s boxes, pivots and contacts.</source>
        <translation>Показывает рамки, опорные точки и касания сцены.</translation>
    </message>
    <message>
        <source>Goes to that moment, with no key pressed on the way.</source>
        <translation>Переходит к этому моменту, как если бы клавиш не нажимали.</translation>
    </message>
    <message>
        <source>Shows a sprite in that team, or gives it to a scene&apos;s actors.</source>
        <translation>Показывает спрайт в цветах этой команды или назначает её актёрам сцены.</translation>
    </message>
    <message>
        <source>Puts a sprite, a map or a texture in the scene.</source>
        <translation>Помещает в сцену спрайт, карту или текстуру.</translation>
    </message>
    <message>
        <source>Adds a background, stars, actor, text, block, viewport, clip, lens or fade.</source>
        <translation>Добавляет элемент: background, stars, actor, text, block, viewport, clip, lens или fade.</translation>
    </message>
    <message>
        <source>Changes an item, or the scene or texture itself.</source>
        <translation>Изменяет элемент, саму сцену или текстуру.</translation>
    </message>
    <message>
        <source>Takes an item out of the scene.</source>
        <translation>Убирает элемент из сцены.</translation>
    </message>
    <message>
        <source>Shows the settings and the items.</source>
        <translation>Показывает настройки и элементы.</translation>
    </message>
    <message>
        <source>Starts the texture from a preset.</source>
        <translation>Начинает текстуру с заготовки.</translation>
    </message>
    <message>
        <source>Edits a sprite with the command line&apos;s options, such as rule=clan.</source>
        <translation>Правит спрайт параметрами командной строки, например rule=clan.</translation>
    </message>
    <message>
        <source>Takes the last edit back.</source>
        <translation>Отменяет последнюю правку.</translation>
    </message>
    <message>
        <source>Makes it again.</source>
        <translation>Повторяет её.</translation>
    </message>
    <message>
        <source>Writes what the display shows.</source>
        <translation>Записывает то, что на экране.</translation>
    </message>
    <message>
        <source>Exports with the options of tabard-cli convert, such as to=teams.</source>
        <translation>Экспортирует с параметрами tabard-cli convert, например to=teams.</translation>
    </message>
    <message>
        <source>it is a scene, which chooses its own teams, tags and objects, and is not dithered</source>
        <translation>это сцена: команды, теги и объекты она выбирает сама, а дизеринга у неё нет</translation>
    </message>
    <message>
        <source>a scene is played for at most %1 ms</source>
        <translation>сцена проигрывается не дольше %1 мс</translation>
    </message>
    <message>
        <source>for a scene the name must end in .gif, .apng or a picture&apos;s extension</source>
        <translation>для сцены имя должно кончаться на .gif, .apng или расширение изображения</translation>
    </message>
    <message>
        <source>--%1 is only for sprites</source>
        <translation>--%1 только для спрайтов</translation>
    </message>
    <message>
        <source>only sprites and pictures can be joined</source>
        <translation>объединять можно только спрайты и изображения</translation>
    </message>
    <message>
        <source>a script does not change maps; try export</source>
        <translation>сценарий не изменяет карты; наберите export</translation>
    </message>
    <message>
        <source>give it a name that ends in .tabard</source>
        <translation>дайте имя, которое кончается на .tabard</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>это не текст в UTF-8</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <translation>строка %1, %2</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>«%1» задано дважды</translation>
    </message>
    <message>
        <source>at this size a recording lasts at most %1 ms</source>
        <translation>при таком размере запись длится не больше %1 мс</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Drift across</source>
        <translation>Дрейф вправо</translation>
    </message>
    <message>
        <source>Drift down</source>
        <translation>Дрейф вниз</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Stretch across</source>
        <translation>Растяжение X</translation>
    </message>
    <message>
        <source>Stretch down</source>
        <translation>Растяжение Y</translation>
    </message>
    <message>
        <source>Camera follows</source>
        <translation>Камера следит за</translation>
    </message>
    <message>
        <source>Camera X</source>
        <translation>Камера X</translation>
    </message>
    <message>
        <source>Camera Y</source>
        <translation>Камера Y</translation>
    </message>
    <message>
        <source>World&apos;s width</source>
        <translation>Ширина мира</translation>
    </message>
    <message>
        <source>World&apos;s height</source>
        <translation>Высота мира</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Export, ms</source>
        <translation>Экспорт, мс</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Повтор по X</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Повтор по Y</translation>
    </message>
    <message>
        <source>Map&apos;s objects</source>
        <translation>Объекты карты</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Поведение</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Стоит</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Вращается</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Патрулирует</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Отскакивает</translation>
    </message>
    <message>
        <source>Follow the mouse</source>
        <translation>Идёт за мышью</translation>
    </message>
    <message>
        <source>Player: walk</source>
        <translation>Игрок: ходит</translation>
    </message>
    <message>
        <source>Player: fly</source>
        <translation>Игрок: летит</translation>
    </message>
    <message>
        <source>Player&apos;s shot</source>
        <translation>Снаряд игрока</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Route across</source>
        <translation>Путь вправо</translation>
    </message>
    <message>
        <source>Route down</source>
        <translation>Путь вниз</translation>
    </message>
    <message>
        <source>Faces its way</source>
        <translation>Лицом по ходу</translation>
    </message>
    <message>
        <source>Tag at rest</source>
        <translation>Тег в покое</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Стреляет</translation>
    </message>
    <message>
        <source>Without a key</source>
        <translation>Стреляет сам</translation>
    </message>
    <message>
        <source>Area&apos;s width</source>
        <translation>Ширина области</translation>
    </message>
    <message>
        <source>Area&apos;s height</source>
        <translation>Высота области</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Вразнобой</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Столкновения</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>By box</source>
        <translation>По рамке</translation>
    </message>
    <message>
        <source>By pixel</source>
        <translation>По пикселям</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Tag when hit</source>
        <translation>Тег при ударе</translation>
    </message>
    <message>
        <source>After a hit</source>
        <translation>После удара</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Продолжает</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Появляется снова</translation>
    </message>
    <message>
        <source>Is gone</source>
        <translation>Исчезает</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Тень</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Разной ширины</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Its letters</source>
        <translation>Его буквы</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>Line to</source>
        <translation>Линия к</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>To the colour</source>
        <translation>В цвет</translation>
    </message>
    <message>
        <source>From the colour</source>
        <translation>Из цвета</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>Туда и обратно</translation>
    </message>
    <message>
        <source>Starts at, ms</source>
        <translation>Начало, мс</translation>
    </message>
    <message>
        <source>Lasts, ms</source>
        <translation>Длится, мс</translation>
    </message>
    <message>
        <source>Alpha on the edge</source>
        <translation>Альфа на краю</translation>
    </message>
    <message>
        <source>1 pixel out</source>
        <translation>В 1 пикселе</translation>
    </message>
    <message>
        <source>2 pixels out</source>
        <translation>В 2 пикселях</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>Glow&apos;s colour</source>
        <translation>Цвет свечения</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Скруглённая</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Outwards</source>
        <translation>От центра</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Stripes&apos; width</source>
        <translation>Ширина полос</translation>
    </message>
    <message>
        <source>Stripes&apos; colour</source>
        <translation>Цвет полос</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Pattern&apos;s alpha</source>
        <translation>Альфа узора</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Эмблема</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Трафарет</translation>
    </message>
    <message>
        <source>Nine-slice</source>
        <translation>Девять частей</translation>
    </message>
    <message>
        <source>Slices&apos; border</source>
        <translation>Кайма частей</translation>
    </message>
    <message>
        <source>Line across</source>
        <translation>Линия вправо</translation>
    </message>
    <message>
        <source>Line down</source>
        <translation>Линия вниз</translation>
    </message>
    <message>
        <source>Line&apos;s colour</source>
        <translation>Цвет линии</translation>
    </message>
    <message>
        <source>Line&apos;s width</source>
        <translation>Толщина линии</translation>
    </message>
    <message>
        <source>Power of two</source>
        <translation>Степень двойки</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Fixed to the screen</source>
        <translation>Поверх экрана</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Параллакс</translation>
    </message>
    <message>
        <source>Only in viewport</source>
        <translation>Только в окне</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>it may have at most %1 bytes</source>
        <translation>допустимо не больше %1 байт</translation>
    </message>
    <message>
        <source>it must be 1 to %1 sizes such as 64x32, with sides of up to %2</source>
        <translation>нужно от 1 до %1 размеров вида 64x32 со сторонами до %2</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>нужно одно из: %1</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Актёр</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Clip Rectangle</source>
        <translation>Область отсечения</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Линза</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Затухание</translation>
    </message>
    <message>
        <source>each item needs a name</source>
        <translation>каждому элементу нужно имя</translation>
    </message>
    <message>
        <source>two items are called “%1”</source>
        <translation>два элемента называются «%1»</translation>
    </message>
    <message>
        <source>“%1” would be too far away</source>
        <translation>«%1» оказался бы слишком далеко</translation>
    </message>
    <message>
        <source>a scene has at most %1 items and %2 actors</source>
        <translation>в сцене не больше %1 элементов и %2 актёров</translation>
    </message>
    <message>
        <source>Blue block</source>
        <translation>Синий блок</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Start and finish</source>
        <translation>Старт и финиш</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Button with a line</source>
        <translation>Кнопка с линией</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 не читается</translation>
    </message>
    <message>
        <source>it is not a sprite or a picture</source>
        <translation>это не спрайт и не изображение</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>choose its file</source>
        <translation>выберите файл</translation>
    </message>
    <message>
        <source>Move an Item</source>
        <translation>Перемещение элемента</translation>
    </message>
    <message>
        <source>Resize an Item</source>
        <translation>Размер элемента</translation>
    </message>
    <message>
        <source>it is a scene, which cannot be part of anything else</source>
        <translation>это сцена, а она не может быть частью чего-то другого</translation>
    </message>
    <message>
        <source>it is a document, and is not overwritten; try save</source>
        <translation>это документ, и он не перезаписывается; наберите save</translation>
    </message>
    <message>
        <source>it holds a “%1”, and is not overwritten; choose another name</source>
        <translation>в нём «%1», и он не перезаписывается; выберите другое имя</translation>
    </message>
    <message>
        <source>a line is at most %1 pixels long</source>
        <translation>линия не длиннее %1 пикселей</translation>
    </message>
    <message>
        <source>the clipboard&apos;s picture is damaged or too large</source>
        <translation>изображение в буфере обмена повреждено или слишком велико</translation>
    </message>
</context>
<context>
    <name>tabard::Minimap</name>
    <message>
        <source>The whole map. Click to go there</source>
        <translation>Вся карта. Щёлкните, чтобы перейти</translation>
    </message>
</context>
<context>
    <name>tabard::NewDialog</name>
    <message>
        <source>New Sprite</source>
        <translation>Новый спрайт</translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation>Ширина кадра</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Height of a frame</source>
        <translation>Высота кадра</translation>
    </message>
    <message>
        <source>How pixels are stored</source>
        <translation>Как хранятся пиксели</translation>
    </message>
    <message>
        <source>RGBA: any colour, with alpha</source>
        <translation>RGBA: любые цвета и прозрачность</translation>
    </message>
    <message>
        <source>Indexed: a palette of up to 256</source>
        <translation>С палитрой: до 256 цветов</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Цвета</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
</context>
<context>
    <name>tabard::NewMapActions</name>
    <message>
        <source>New Ma&amp;p…</source>
        <translation>Новая &amp;карта…</translation>
    </message>
    <message>
        <source>Make a Map of This &amp;Picture…</source>
        <translation>Сделать карту из этой &amp;картинки…</translation>
    </message>
    <message>
        <source>Cuts a mock-up into a tileset and a map, merging equal and mirrored tiles.</source>
        <translation>Режет макет на набор тайлов и карту, объединяя одинаковые и зеркальные тайлы.</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Новая карта</translation>
    </message>
    <message>
        <source>How the cells lie</source>
        <translation>Как расположены клетки</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Прямоугольная</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Изометрическая</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Со сдвигом</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Шестиугольная</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Бесконечная</translation>
    </message>
    <message>
        <source>It grows wherever you paint</source>
        <translation>Растёт туда, где вы рисуете</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>без имени</translation>
    </message>
    <message>
        <source>Make a Map</source>
        <translation>Сделать карту</translation>
    </message>
    <message>
        <source>Merge mirrored tiles</source>
        <translation>Объединять зеркальные тайлы</translation>
    </message>
    <message>
        <source>A tile that is another&apos;s mirror image is stored once</source>
        <translation>Тайл, зеркальный другому, хранится один раз</translation>
    </message>
</context>
<context>
    <name>tabard::OpenProject</name>
    <message>
        <source>The project was not opened.</source>
        <translation>Проект не открыт.</translation>
    </message>
    <message>
        <source>The project was not changed.</source>
        <translation>Проект не изменён.</translation>
    </message>
</context>
<context>
    <name>tabard::PaletteActions</name>
    <message>
        <source>Sort by &amp;Hue</source>
        <translation>Упорядочить по &amp;тону</translation>
    </message>
    <message>
        <source>Sort by &amp;Lightness</source>
        <translation>Упорядочить по св&amp;етлоте</translation>
    </message>
    <message>
        <source>Re&amp;verse Entries</source>
        <translation>&amp;Обратный порядок цветов</translation>
    </message>
    <message>
        <source>Snap to &amp;555</source>
        <translation>Округлить до &amp;555</translation>
    </message>
    <message>
        <source>Snap to 5&amp;65</source>
        <translation>Округлить до 5&amp;65</translation>
    </message>
    <message>
        <source>This needs an indexed sprite: see Sprite &gt; Indexed Colours.</source>
        <translation>Нужен спрайт с палитрой: «Спрайт &gt; Цвета по палитре».</translation>
    </message>
    <message numerus="yes">
        <source>First drag over at least %n palette entries.</source>
        <translation>
            <numerusform>Сначала выделите в палитре хотя бы %n цвет.</numerusform>
            <numerusform>Сначала выделите в палитре хотя бы %n цвета.</numerusform>
            <numerusform>Сначала выделите в палитре хотя бы %n цветов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build a &amp;Ramp</source>
        <translation>Построить &amp;градации</translation>
    </message>
    <message>
        <source>Fills in the selected entries between their two ends.</source>
        <translation>Заполняет выделенные цвета переходом между крайними.</translation>
    </message>
    <message>
        <source>&amp;Delete Entries</source>
        <translation>&amp;Удалить цвета</translation>
    </message>
    <message>
        <source>Make Entry &amp;Transparent</source>
        <translation>Сделать цвет п&amp;розрачным</translation>
    </message>
    <message>
        <source>&amp;Cycle Entries…</source>
        <translation>&amp;Цикл цветов…</translation>
    </message>
    <message>
        <source>Move one place every</source>
        <translation>Сдвигать каждые</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>These entries cycle</source>
        <translation>Эти цвета идут по кругу</translation>
    </message>
    <message>
        <source>L&amp;oad Palette…</source>
        <translation>&amp;Загрузить палитру…</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>Загрузка палитры</translation>
    </message>
    <message>
        <source>Palettes and pictures (*.gpl *.pal *.act *.hex *.png *.bmp *.gif)</source>
        <translation>Палитры и изображения (*.gpl *.pal *.act *.hex *.png *.bmp *.gif)</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>Со&amp;хранить палитру…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>The palette was not saved.</source>
        <translation>Палитра не сохранена.</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Сохранение палитры</translation>
    </message>
    <message>
        <source>Palettes (*.gpl *.pal *.act *.hex)</source>
        <translation>Палитры (*.gpl *.pal *.act *.hex)</translation>
    </message>
</context>
<context>
    <name>tabard::PaletteFields</name>
    <message>
        <source>The team&apos;s palette entries, as in 48-63,70. A slash starts the next region</source>
        <translation>Ячейки команды в палитре, например 48-63,70. Косая черта начинает следующую область</translation>
    </message>
    <message>
        <source>The palette that the game uses, if it is not the picture&apos;s own</source>
        <translation>Палитра игры, если она не совпадает с палитрой изображения</translation>
    </message>
    <message>
        <source>Usual indices</source>
        <translation>Обычные индексы</translation>
    </message>
    <message>
        <source>The Game&apos;s Palette</source>
        <translation>Палитра игры</translation>
    </message>
    <message>
        <source>Palettes (*.pal *.gpl *.act *.hex *.png *.bmp)</source>
        <translation>Палитры (*.pal *.gpl *.act *.hex *.png *.bmp)</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Own Palette</source>
        <translation>Своя палитра</translation>
    </message>
    <message>
        <source>Palette…</source>
        <translation>Палитра…</translation>
    </message>
</context>
<context>
    <name>tabard::PalettePanel</name>
    <message>
        <source>Main colour, for the left button</source>
        <translation>Основной цвет, для левой кнопки</translation>
    </message>
    <message>
        <source>Second colour, for the right button</source>
        <translation>Второй цвет, для правой кнопки</translation>
    </message>
    <message>
        <source>S&amp;wap Colours</source>
        <translation>По&amp;менять цвета местами</translation>
    </message>
    <message>
        <source>&amp;Add Colour to Palette</source>
        <translation>&amp;Добавить цвет в палитру</translation>
    </message>
    <message>
        <source>&amp;Next Palette Colour</source>
        <translation>&amp;Следующий цвет палитры</translation>
    </message>
    <message>
        <source>Pre&amp;vious Palette Colour</source>
        <translation>Пр&amp;едыдущий цвет палитры</translation>
    </message>
    <message>
        <source>Pick a colour below and click + to keep it here.</source>
        <translation>Выберите цвет ниже и щёлкните по +, чтобы оставить его здесь.</translation>
    </message>
    <message>
        <source>Painting with the nearest entry. Click + to add this colour.</source>
        <translation>Используется ближайший цвет палитры. Щёлкните по +, чтобы добавить этот.</translation>
    </message>
    <message>
        <source>Click for the main colour, right-click for the second, double-click to edit. Drag to select several, and drag those to move them</source>
        <translation>Щелчок — основной цвет, правый щелчок — второй, двойной — изменить. Протяните, чтобы выделить несколько; выделенные можно перетащить</translation>
    </message>
</context>
<context>
    <name>tabard::PictureExportDialog</name>
    <message>
        <source>Raw pixels</source>
        <translation>Сырые пиксели</translation>
    </message>
    <message>
        <source>CSV of each tile layer</source>
        <translation>CSV каждого слоя тайлов</translation>
    </message>
    <message>
        <source>C arrays</source>
        <translation>Массивы C</translation>
    </message>
    <message>
        <source>GBA tiles and maps</source>
        <translation>Тайлы и карты GBA</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>Анимированный PNG</translation>
    </message>
    <message>
        <source>Tabard sprites</source>
        <translation>Спрайты Tabard</translation>
    </message>
    <message>
        <source>What the files will hold. The wheel zooms, and dragging pans</source>
        <translation>Что будет в файлах. Колесо меняет масштаб, перетаскивание сдвигает</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>Тип файла</translation>
    </message>
    <message>
        <source>The depth and channel layout of the pixels</source>
        <translation>Глубина цвета и порядок каналов</translation>
    </message>
    <message>
        <source>With objects</source>
        <translation>С объектами</translation>
    </message>
    <message>
        <source>Draw the tiles and sprites of object layers</source>
        <translation>Рисовать тайлы и спрайты слоёв объектов</translation>
    </message>
    <message>
        <source>Add to the pro&amp;ject&apos;s build</source>
        <translation>Добавить в с&amp;борку проекта</translation>
    </message>
    <message>
        <source>Saves, and lets Build (F5) make these files again</source>
        <translation>Сохраняет карту; сборка (F5) будет создавать эти файлы заново</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>Куда записать</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Экспорт: %1</translation>
    </message>
    <message>
        <source>Full quality</source>
        <translation>Без потерь</translation>
    </message>
    <message>
        <source>%1-bit %2</source>
        <translation>%1-битный %2</translation>
    </message>
    <message>
        <source>File t&amp;ype</source>
        <translation>&amp;Тип файла</translation>
    </message>
    <message>
        <source>&amp;Pixel format</source>
        <translation>&amp;Формат пикселей</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Only the tile layers are in these files.</source>
        <translation>В этих файлах только слои тайлов.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Экспортирован %n файл в %1</numerusform>
            <numerusform>Экспортировано %n файла в %1</numerusform>
            <numerusform>Экспортировано %n файлов в %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the first %L2 s. The scene&apos;s Inspector sets the length.</source>
        <translation>%1: первые %L2 с. Длительность задаётся в инспекторе сцены.</translation>
    </message>
</context>
<context>
    <name>tabard::PreviewConsole</name>
    <message>
        <source>Type help for the commands. Tab or Esc puts this away.</source>
        <translation>Наберите help, чтобы увидеть команды. Tab или Esc убирает консоль.</translation>
    </message>
    <message>
        <source>The document changed in the meantime, so that was not done.</source>
        <translation>Документ тем временем изменился, поэтому это не выполнено.</translation>
    </message>
</context>
<context>
    <name>tabard::PreviewPanel</name>
    <message>
        <source>Frames a second, time to clear and draw, bytes in a row, and memory of the back buffer</source>
        <translation>Кадры в секунду, время очистки и рисования, байты в строке и объём заднего буфера</translation>
    </message>
    <message>
        <source>Play in the Pre&amp;view</source>
        <translation>Проигрывать в п&amp;росмотре</translation>
    </message>
    <message>
        <source>When paused, the preview and the teams show the frame being edited.</source>
        <translation>На паузе просмотр и команды показывают редактируемый кадр.</translation>
    </message>
    <message>
        <source>Save a Screensho&amp;t</source>
        <translation>Сохранить сни&amp;мок экрана</translation>
    </message>
    <message>
        <source>Writes the back buffer as a BMP at its own depth, in the sprite&apos;s folder.</source>
        <translation>Записывает задний буфер в BMP с его глубиной цвета, в папку спрайта.</translation>
    </message>
    <message>
        <source>%1-Bit Display</source>
        <translation>%1-битный экран</translation>
    </message>
    <message>
        <source>Pixel format: the channels from the top bit down</source>
        <translation>Формат пикселей: каналы от старшего бита к младшему</translation>
    </message>
    <message>
        <source>Which teams the display shows</source>
        <translation>Какие команды показывать на экране</translation>
    </message>
    <message>
        <source>One team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>Все команды</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Исходный</translation>
    </message>
    <message>
        <source>Resolution: choose one, or type any as WxH</source>
        <translation>Разрешение: выберите или введите любое в виде ШxВ</translation>
    </message>
    <message>
        <source>Sprite size</source>
        <translation>По спрайту</translation>
    </message>
    <message>
        <source>Zoom. The wheel zooms too, and dragging pans</source>
        <translation>Масштаб. Колесо тоже меняет его, перетаскивание сдвигает</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>&amp;Display Settings…</source>
        <translation>&amp;Настройки экрана…</translation>
    </message>
    <message>
        <source>Row alignment, padding, background and refresh rate.</source>
        <translation>Выравнивание строк, добавка, фон и частота кадров.</translation>
    </message>
    <message>
        <source>Screenshot saved as %1</source>
        <translation>Снимок сохранён: %1</translation>
    </message>
    <message>
        <source>The screenshot was not saved.</source>
        <translation>Снимок не сохранён.</translation>
    </message>
    <message>
        <source>%L1 FPS</source>
        <translation>%L1 к/с</translation>
    </message>
    <message>
        <source>still</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 мкс</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>pitch %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>Type a resolution as 400x300, with sides of up to %1.</source>
        <translation>Введите разрешение в виде 400x300, со сторонами до %1.</translation>
    </message>
    <message>
        <source>&amp;Full-Screen Preview</source>
        <translation>Просмотр во &amp;весь экран</translation>
    </message>
    <message>
        <source>Format &amp;Lab</source>
        <translation>&amp;Лаборатория форматов</translation>
    </message>
    <message>
        <source>Pixel formats side by side, their bytes, and how they look when misread.</source>
        <translation>Форматы пикселей рядом, их байты и вид при неверном чтении.</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Обычный размер</translation>
    </message>
    <message>
        <source>Click to play: the arrows steer, Space fires, and Tab opens the console</source>
        <translation>Щёлкните, чтобы играть: стрелки управляют, пробел стреляет, Tab открывает консоль</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>&amp;Консоль</translation>
    </message>
    <message>
        <source>Tab opens it too, once the preview has been clicked.</source>
        <translation>После щелчка по просмотру её открывает и Tab.</translation>
    </message>
</context>
<context>
    <name>tabard::ProblemsPanel</name>
    <message>
        <source>Click a problem to go to it</source>
        <translation>Щёлкните проблему, чтобы перейти к ней</translation>
    </message>
    <message>
        <source>No problems. Keys, masks and teams are checked after each edit, in the preview&apos;s pixel format.</source>
        <translation>Проблем нет. Ключи, маски и команды проверяются после каждой правки, в формате пикселей просмотра.</translation>
    </message>
    <message>
        <source>Mends it, as a step that can be undone (Alt+Return)</source>
        <translation>Исправляет; шаг можно отменить (Alt+Return)</translation>
    </message>
    <message>
        <source>Go to the Next Problem</source>
        <translation>К следующей проблеме</translation>
    </message>
    <message>
        <source>Mend the Problem</source>
        <translation>Исправить проблему</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>Кадр %1: %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>No Ready Fix</source>
        <translation>Готового исправления нет</translation>
    </message>
    <message>
        <source>Choose a Problem</source>
        <translation>Выберите проблему</translation>
    </message>
    <message>
        <source>No problems. Every file and name leads somewhere.</source>
        <translation>Проблем нет. Все файлы и имена на месте.</translation>
    </message>
</context>
<context>
    <name>tabard::ProjectActions</name>
    <message>
        <source>Open a &amp;Folder as a Project…</source>
        <translation>Открыть &amp;папку как проект…</translation>
    </message>
    <message>
        <source>A folder of sprites with shared teams and exports. One that is not a project yet becomes one.</source>
        <translation>Папка спрайтов с общими командами и экспортом. Если она ещё не проект, то станет им.</translation>
    </message>
    <message>
        <source>The Project&apos;s Folder</source>
        <translation>Папка проекта</translation>
    </message>
    <message>
        <source>&amp;Close the Project</source>
        <translation>&amp;Закрыть проект</translation>
    </message>
    <message>
        <source>Save and &amp;Build</source>
        <translation>Сохранить и &amp;собрать</translation>
    </message>
    <message>
        <source>Makes the exports that are out of date.</source>
        <translation>Обновляет устаревший экспорт.</translation>
    </message>
    <message>
        <source>Cancel the Build</source>
        <translation>Прервать сборку</translation>
    </message>
    <message>
        <source>Build After Every Change</source>
        <translation>Собирать после каждого изменения</translation>
    </message>
    <message>
        <source>Whenever any program saves one of the project&apos;s files.</source>
        <translation>Как только любая программа сохранит файл проекта.</translation>
    </message>
    <message>
        <source>&amp;Undo the Change to the Project</source>
        <translation>&amp;Отменить изменение проекта</translation>
    </message>
    <message>
        <source>Share These &amp;Teams</source>
        <translation>Сделать эти &amp;команды общими</translation>
    </message>
    <message>
        <source>Every sprite of the project shows and exports them.</source>
        <translation>Их показывают и экспортируют все спрайты проекта.</translation>
    </message>
    <message>
        <source>The project&apos;s sprites have these teams now</source>
        <translation>Теперь у спрайтов проекта эти команды</translation>
    </message>
    <message>
        <source>Share This &amp;Palette</source>
        <translation>Сделать эту па&amp;литру общей</translation>
    </message>
    <message>
        <source>New sprites start with it, and 8-bit previews and exports are fitted to it.</source>
        <translation>С неё начинаются новые спрайты, и к ней приводятся 8-битные просмотр и экспорт.</translation>
    </message>
    <message>
        <source>This sprite&apos;s palette has no colours to share.</source>
        <translation>В палитре этого спрайта нет цветов.</translation>
    </message>
    <message>
        <source>This is the project&apos;s palette now</source>
        <translation>Теперь это палитра проекта</translation>
    </message>
    <message>
        <source>Make the Preview the Target &amp;Display</source>
        <translation>Сделать просмотр целевым &amp;экраном</translation>
    </message>
    <message>
        <source>The project opens with it, and its BMP and raw files have its format unless they name another.</source>
        <translation>С ним открывается проект; в его формате пишутся BMP и сырые файлы, если не указан другой.</translation>
    </message>
    <message>
        <source>This is the project&apos;s display now</source>
        <translation>Теперь это экран проекта</translation>
    </message>
    <message>
        <source>This Sprite Keeps Its &amp;Own Teams</source>
        <translation>У этого спрайта с&amp;вои команды</translation>
    </message>
    <message>
        <source>Stop Sharing Teams</source>
        <translation>Убрать общие команды</translation>
    </message>
    <message>
        <source>Each sprite has its own teams again</source>
        <translation>У каждого спрайта снова свои команды</translation>
    </message>
    <message>
        <source>Stop Sharing a Palette</source>
        <translation>Убрать общую палитру</translation>
    </message>
    <message>
        <source>Each sprite has its own palette again</source>
        <translation>У каждого спрайта снова своя палитра</translation>
    </message>
</context>
<context>
    <name>tabard::ProjectPanel</name>
    <message>
        <source>What Build makes. Double-click one to change it; Del removes it</source>
        <translation>Что делает сборка. Двойной щелчок — изменить, Del — убрать</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Forget Its Slicing, Mask and Teams</source>
        <translation>Забыть нарезку, маску и команды</translation>
    </message>
    <message>
        <source>Allow the Place…</source>
        <translation>Разрешить папку…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Заменить…</translation>
    </message>
    <message>
        <source>No sprites yet. Save one in the project&apos;s folder, with Tabard or any other program.</source>
        <translation>Спрайтов пока нет. Сохраните спрайт в папке проекта из Tabard или другой программы.</translation>
    </message>
    <message>
        <source>Export a sprite (Ctrl+E) to add it to the build.</source>
        <translation>Экспортируйте спрайт (Ctrl+E), чтобы добавить его в сборку.</translation>
    </message>
    <message>
        <source>Asks first, and then builds again</source>
        <translation>Сначала спросит, потом соберёт заново</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>A project is a folder of sprites that share teams, and whose exports one key makes again.</source>
        <translation>Проект — это папка спрайтов с общими командами; весь её экспорт повторяется одной клавишей.</translation>
    </message>
    <message>
        <source>Exports made so far</source>
        <translation>Сколько уже собрано</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Cut It Another Way…</source>
        <translation>Нарезать иначе…</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n команда</numerusform>
            <numerusform>%n команды</numerusform>
            <numerusform>%n команд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>The project&apos;s files. Double-click one to open it, or drag it onto a scene</source>
        <translation>Файлы проекта. Двойной щелчок открывает; можно перетащить на сцену</translation>
    </message>
</context>
<context>
    <name>tabard::Prompts</name>
    <message>
        <source>This file exists. Replace it?</source>
        <translation>Такой файл уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>These files exist. Replace them?</source>
        <translation>Такие файлы уже есть. Заменить их?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>В «%1» есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Sprites, pictures and projects</source>
        <translation>Спрайты, картинки и проекты</translation>
    </message>
</context>
<context>
    <name>tabard::PropertiesPanel</name>
    <message>
        <source>Whose properties to show</source>
        <translation>Чьи свойства показывать</translation>
    </message>
    <message>
        <source>Add a property for the game</source>
        <translation>Добавить свойство для игры</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Набор тайлов</translation>
    </message>
    <message>
        <source>Choose an object on an object layer, or a tile in the Tiles panel.</source>
        <translation>Выберите объект на слое объектов или тайл на панели «Тайлы».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Целое число</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Да или нет</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Object&apos;s number</source>
        <translation>Номер объекта</translation>
    </message>
    <message>
        <source>property%1</source>
        <translation>свойство%1</translation>
    </message>
</context>
<context>
    <name>tabard::RawDialog</name>
    <message>
        <source>A slanted picture has the wrong width or pitch</source>
        <translation>Если картинка скошена, ширина или шаг неверны</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Все строки</translation>
    </message>
    <message>
        <source>Pitch, in bytes</source>
        <translation>Шаг в байтах</translation>
    </message>
    <message>
        <source>No padding</source>
        <translation>Без добавки</translation>
    </message>
    <message>
        <source>Bytes to skip</source>
        <translation>Пропустить байт</translation>
    </message>
    <message>
        <source>Pixel format: the channels from the top bit down</source>
        <translation>Формат пикселей: каналы от старшего бита к младшему</translation>
    </message>
    <message>
        <source>Pixel format</source>
        <translation>Формат пикселей</translation>
    </message>
    <message>
        <source>High byte first</source>
        <translation>Старший байт первым</translation>
    </message>
    <message>
        <source>Big-endian, as many small screens want it</source>
        <translation>Порядок big-endian, нужный многим маленьким экранам</translation>
    </message>
</context>
<context>
    <name>tabard::Recovery</name>
    <message>
        <source>No copy for recovery was kept. %1</source>
        <translation>Копия для восстановления не записана. %1</translation>
    </message>
    <message>
        <source>Tabard was not closed properly, so your unsaved work was recovered. Save it to keep it.</source>
        <translation>Tabard был закрыт некорректно, несохранённая работа восстановлена. Сохраните её.</translation>
    </message>
</context>
<context>
    <name>tabard::RegionBox</name>
    <message>
        <source>The region: a part that each team colours separately (Ctrl+Shift+R for the next)</source>
        <translation>Область: часть, которую каждая команда красит отдельно (следующая — Ctrl+Shift+R)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
</context>
<context>
    <name>tabard::Reloader</name>
    <message>
        <source>Not reloaded. %1</source>
        <translation>Не перезагружено. %1</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 перезагружен</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it has unsaved edits here. Undo brings them back after a reload.</source>
        <translation>Другая программа изменила %1, а здесь есть несохранённые правки. После перезагрузки их вернёт отмена.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перезагрузить</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Оставить мои</translation>
    </message>
    <message>
        <source>It holds another kind of document now.</source>
        <translation>Теперь в нём документ другого вида.</translation>
    </message>
</context>
<context>
    <name>tabard::SceneControls</name>
    <message>
        <source>Start the Scene Again</source>
        <translation>Запустить сцену сначала</translation>
    </message>
    <message>
        <source>Step One Tick</source>
        <translation>Шаг на один такт</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>From now until it is pressed again, as a GIF or an APNG.</source>
        <translation>С этого момента до повторного нажатия, в GIF или APNG.</translation>
    </message>
    <message>
        <source>Show Boxes, Pivots and Contacts</source>
        <translation>Рамки, опорные точки и касания</translation>
    </message>
    <message>
        <source>Show the Frame Times</source>
        <translation>График времени кадра</translation>
    </message>
    <message>
        <source>Uncap the Frame Rate</source>
        <translation>Не ограничивать частоту кадров</translation>
    </message>
    <message>
        <source>It draws as often as it can. The scene keeps its pace.</source>
        <translation>Рисует так часто, как может. Темп сцены не меняется.</translation>
    </message>
    <message>
        <source>Keep the Scene in the Preview</source>
        <translation>Оставлять сцену в просмотре</translation>
    </message>
    <message>
        <source>While you paint a sprite or a map that it shows.</source>
        <translation>Пока вы рисуете спрайт или карту из неё.</translation>
    </message>
    <message>
        <source>How fast the scene runs</source>
        <translation>Скорость сцены</translation>
    </message>
    <message>
        <source>Recording. Press the button again to stop and save.</source>
        <translation>Идёт запись. Нажмите кнопку ещё раз, чтобы остановить и сохранить.</translation>
    </message>
    <message>
        <source>Save the Recording</source>
        <translation>Сохранение записи</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Анимации</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Файл не сохранён.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
</context>
<context>
    <name>tabard::ScreenView</name>
    <message>
        <source>Emulated display</source>
        <translation>Эмулируемый экран</translation>
    </message>
    <message>
        <source>%L1 ms, at most %L2</source>
        <translation>%L1 мс, до %L2</translation>
    </message>
</context>
<context>
    <name>tabard::SelectionActions</name>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить &amp;всё</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>&amp;Снять выделение</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Обратить выделение</translation>
    </message>
    <message>
        <source>Select the Main &amp;Colour</source>
        <translation>Выделить основной &amp;цвет</translation>
    </message>
    <message>
        <source>Select the Team &amp;Mask</source>
        <translation>Выделить &amp;маску команды</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>В&amp;ырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy &amp;Merged</source>
        <translation>Копировать все с&amp;лои</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>О&amp;чистить</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>&amp;Залить выделение</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по в&amp;ертикали</translation>
    </message>
    <message>
        <source>Turn 90° Clock&amp;wise</source>
        <translation>&amp;Повернуть на 90° по часовой</translation>
    </message>
    <message>
        <source>First select the pixels for the brush: up to 256×256.</source>
        <translation>Сначала выделите пиксели для кисти: не больше 256×256.</translation>
    </message>
    <message>
        <source>&amp;Brush from Selection</source>
        <translation>Кисть из &amp;выделения</translation>
    </message>
    <message>
        <source>With nothing selected, goes back to the plain brush.</source>
        <translation>Без выделения возвращает обычную кисть.</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>В буфере обмена нет изображения.</translation>
    </message>
</context>
<context>
    <name>tabard::ShellActions</name>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Светлая &amp;тема</translation>
    </message>
    <message>
        <source>&amp;About Tabard</source>
        <translation>&amp;О программе Tabard</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Вернуть: %1</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Найти команду…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>Клави&amp;ши…</translation>
    </message>
</context>
<context>
    <name>tabard::SlicingForm</name>
    <message>
        <source>Frames in a row</source>
        <translation>Кадров в ряду</translation>
    </message>
    <message>
        <source>Rows of frames</source>
        <translation>Рядов кадров</translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation>Ширина кадра</translation>
    </message>
    <message>
        <source>Height of a frame</source>
        <translation>Высота кадра</translation>
    </message>
    <message>
        <source>Pixels to the left of the first frame</source>
        <translation>Пикселей слева от первого кадра</translation>
    </message>
    <message>
        <source>Pixels above the first frame</source>
        <translation>Пикселей над первым кадром</translation>
    </message>
    <message>
        <source>Pixels between columns</source>
        <translation>Пикселей между столбцами</translation>
    </message>
    <message>
        <source>Pixels between rows</source>
        <translation>Пикселей между рядами</translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation>Столбцы, ряды</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер ячейки</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Промежуток</translation>
    </message>
</context>
<context>
    <name>tabard::SpriteActions</name>
    <message>
        <source>&amp;Canvas Size…</source>
        <translation>&amp;Размер холста…</translation>
    </message>
    <message>
        <source>&amp;Scale Sprite…</source>
        <translation>&amp;Масштаб спрайта…</translation>
    </message>
    <message>
        <source>Rotate and &amp;Scale…</source>
        <translation>Поворот и &amp;масштаб…</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>О&amp;бводка…</translation>
    </message>
    <message>
        <source>R&amp;eplace Colour…</source>
        <translation>Заменить &amp;цвет…</translation>
    </message>
    <message>
        <source>Hue, Saturation, Bri&amp;ghtness…</source>
        <translation>&amp;Тон, насыщенность, яркость…</translation>
    </message>
    <message>
        <source>Cro&amp;p to Selection</source>
        <translation>&amp;Обрезать по выделению</translation>
    </message>
    <message>
        <source>&amp;Trim</source>
        <translation>Обрезать пустые &amp;края</translation>
    </message>
    <message>
        <source>Flip Canvas &amp;Horizontally</source>
        <translation>Отразить холст по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip Canvas &amp;Vertically</source>
        <translation>Отразить холст по &amp;вертикали</translation>
    </message>
    <message>
        <source>Turn Canvas &amp;Right</source>
        <translation>Повернуть холст в&amp;право</translation>
    </message>
    <message>
        <source>Turn Canvas &amp;Left</source>
        <translation>Повернуть холст в&amp;лево</translation>
    </message>
    <message>
        <source>RGB&amp;A Colours</source>
        <translation>&amp;Цвета RGBA</translation>
    </message>
    <message>
        <source>&amp;Indexed Colours…</source>
        <translation>Цвета по п&amp;алитре…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Keep the art at the</source>
        <translation>Оставить рисунок</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>and at the</source>
        <translation>и</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Посередине</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Ближайший</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>По часовой</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Вокруг</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Середины</translation>
    </message>
    <message>
        <source>This pixel</source>
        <translation>Этого пикселя</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Inside the art</source>
        <translation>Внутри рисунка</translation>
    </message>
    <message>
        <source>Square corners</source>
        <translation>Прямые углы</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>With</source>
        <translation>На</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщенность</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Made from the art</source>
        <translation>Подобрать по рисунку</translation>
    </message>
    <message>
        <source>The sprite&apos;s swatches</source>
        <translation>Образцы спрайта</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Дизеринг</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Упорядоченный</translation>
    </message>
    <message>
        <source>Error diffusion</source>
        <translation>Рассеивание ошибки</translation>
    </message>
    <message>
        <source>Forget the Picture&apos;s Texts</source>
        <translation>Забыть тексты изображения</translation>
    </message>
    <message>
        <source>Exports carry the author, licence and other texts of the PNG that was opened.</source>
        <translation>В экспорт переносятся автор, лицензия и другие тексты открытого PNG.</translation>
    </message>
</context>
<context>
    <name>tabard::Stage</name>
    <message>
        <source>Stage</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Drag sprites, maps and textures here from the Project panel, or use the buttons on the left.</source>
        <translation>Перетащите сюда спрайты, карты и текстуры из панели «Проект» или нажмите кнопки слева.</translation>
    </message>
</context>
<context>
    <name>tabard::StartPage</name>
    <message>
        <source>Open the sample</source>
        <translation>Открыть образец</translation>
    </message>
    <message>
        <source>Draw a unit once, mask its colours, and see every team in your game&apos;s own pixel format.</source>
        <translation>Нарисуйте юнит один раз, отметьте маску и смотрите на все команды в формате пикселей вашей игры.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Sample: a soldier, in three animations</source>
        <translation>Пример: солдат, три анимации</translation>
    </message>
    <message>
        <source>Sample: a mage, in layers</source>
        <translation>Пример: маг, по слоям</translation>
    </message>
    <message>
        <source>None yet. Open a strip or an Aseprite file, or drop one on this window.</source>
        <translation>Пока нет. Откройте ленту или файл Aseprite либо перетащите файл в это окно.</translation>
    </message>
    <message>
        <source>A Tile Map</source>
        <translation>Карта из тайлов</translation>
    </message>
</context>
<context>
    <name>tabard::StatusBar</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1×%2, %3</source>
        <translation>%1×%2, %3</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>с палитрой</translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation>RGBA</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>прозрачный</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>индекс %1</translation>
    </message>
    <message>
        <source>team %1 %</source>
        <translation>маска %1 %</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>выделено %1×%2</translation>
    </message>
    <message>
        <source>%1 %2 %</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>Infinite map</source>
        <translation>Бесконечная карта</translation>
    </message>
    <message>
        <source>%1×%2 cells</source>
        <translation>Клеток: %1×%2</translation>
    </message>
    <message>
        <source>tile %1 of %2</source>
        <translation>тайл %1 из %2</translation>
    </message>
    <message>
        <source>%1×%2, items: %3</source>
        <translation>%1×%2, элементов: %3</translation>
    </message>
    <message>
        <source>Cancel Long Work</source>
        <translation>Отменить долгую работу</translation>
    </message>
    <message>
        <source>Stops the edit, opening, saving or export that the status bar shows.</source>
        <translation>Останавливает правку, открытие, сохранение или экспорт, показанные в строке состояния.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>tabard::Studio</name>
    <message>
        <source>Put the Panels Back</source>
        <translation>Вернуть панели на места</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала кадров</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Элементы</translation>
    </message>
</context>
<context>
    <name>tabard::TaskProgress</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
</context>
<context>
    <name>tabard::TeamActions</name>
    <message>
        <source>&amp;Delete Team</source>
        <translation>&amp;Удалить команду</translation>
    </message>
    <message>
        <source>&amp;Next Team</source>
        <translation>С&amp;ледующая команда</translation>
    </message>
    <message>
        <source>&amp;Use the Rule&apos;s Usual Teams</source>
        <translation>&amp;Обычные команды этого правила</translation>
    </message>
    <message>
        <source>&amp;Suggest Teams…</source>
        <translation>Подо&amp;брать команды…</translation>
    </message>
    <message>
        <source>Colours that stay apart, also for colour-blind players.</source>
        <translation>Цвета, различимые и для дальтоников.</translation>
    </message>
    <message>
        <source>&amp;Generate Hue-Shifted Ramps…</source>
        <translation>&amp;Градации со сдвигом тона…</translation>
    </message>
    <message>
        <source>Cooler shadows and warmer highlights, as steps that you can edit.</source>
        <translation>Холодные тени и тёплые блики; ступени можно править.</translation>
    </message>
    <message>
        <source>&amp;Take the Teams of Another Sprite…</source>
        <translation>&amp;Взять команды из другого спрайта…</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Тени</translation>
    </message>
    <message>
        <source>Keeps the art&apos;s shading and highlights in any colour.</source>
        <translation>Сохраняет тени и блики рисунка в любом цвете.</translation>
    </message>
    <message>
        <source>Clan</source>
        <translation>Клан</translation>
    </message>
    <message>
        <source>The art&apos;s grey level AND the team&apos;s colour, as with a classic grey mask.</source>
        <translation>Уровень серого И цвет команды, как в классической серой маске.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Градации</translation>
    </message>
    <message>
        <source>Each shade of the art becomes the same step of the team&apos;s ramp.</source>
        <translation>Каждый оттенок рисунка становится той же ступенью градаций команды.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Умножение</translation>
    </message>
    <message>
        <source>The art times the team&apos;s colour, as in the usual engine shader.</source>
        <translation>Рисунок, умноженный на цвет команды, как в обычном шейдере.</translation>
    </message>
    <message>
        <source>Nineteen magenta keys become shades of the team&apos;s range.</source>
        <translation>Девятнадцать пурпурных ключей становятся оттенками диапазона команды.</translation>
    </message>
    <message>
        <source>The art&apos;s grey level times the player&apos;s colour.</source>
        <translation>Уровень серого, умноженный на цвет игрока.</translation>
    </message>
    <message>
        <source>The art&apos;s brightest channel times the player&apos;s colour.</source>
        <translation>Самый яркий канал рисунка, умноженный на цвет игрока.</translation>
    </message>
    <message>
        <source>Eight steps of the company&apos;s ramp, made lighter or darker.</source>
        <translation>Восемь ступеней цвета компании, светлее или темнее.</translation>
    </message>
    <message>
        <source>%1 Rule</source>
        <translation>Правило «%1»</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>Сдвиг тона</translation>
    </message>
    <message>
        <source>For every team</source>
        <translation>Для всех команд</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Take the Teams Of</source>
        <translation>Откуда взять команды</translation>
    </message>
    <message>
        <source>Tabard sprites (*.tabard)</source>
        <translation>Спрайты Tabard (*.tabard)</translation>
    </message>
    <message>
        <source>In every region</source>
        <translation>Во всех областях</translation>
    </message>
</context>
<context>
    <name>tabard::TeamEditor</name>
    <message>
        <source>The team&apos;s colour</source>
        <translation>Цвет команды</translation>
    </message>
    <message>
        <source>The team&apos;s ramp. Double-click a step to change it</source>
        <translation>Градации команды. Двойной щелчок меняет ступень</translation>
    </message>
    <message>
        <source>How bright the masked parts are, in every team</source>
        <translation>Яркость частей под маской, у всех команд</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Fit the brightness and the ramp to the masked art as it changes</source>
        <translation>Подбирать яркость и градации по рисунку под маской, когда он меняется</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>The team&apos;s name (Shift+F2)</source>
        <translation>Название команды (Shift+F2)</translation>
    </message>
</context>
<context>
    <name>tabard::TeamGrid</name>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
</context>
<context>
    <name>tabard::TeamScenery</name>
    <message>
        <source>The checks compare the teams with these eyes too</source>
        <translation>Проверки тоже сравнивают команды с этим зрением</translation>
    </message>
    <message>
        <source>Full colour vision</source>
        <translation>Обычное зрение</translation>
    </message>
    <message>
        <source>Protanopia: no red</source>
        <translation>Протанопия: без красного</translation>
    </message>
    <message>
        <source>Deuteranopia: no green</source>
        <translation>Дейтеранопия: без зелёного</translation>
    </message>
    <message>
        <source>Tritanopia: no blue</source>
        <translation>Тританопия: без синего</translation>
    </message>
    <message>
        <source>A colour under the teams</source>
        <translation>Цвет под командами</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Картинка…</translation>
    </message>
    <message>
        <source>A tile or a screenshot of the game, repeated under the teams</source>
        <translation>Тайл или снимок игры, повторяемый под командами</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The panel&apos;s own colour</source>
        <translation>Цвет самой панели</translation>
    </message>
    <message>
        <source>Seen with</source>
        <translation>Зрение</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Choose the Ground</source>
        <translation>Выбор фона</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation>Изображения (*.png *.bmp)</translation>
    </message>
</context>
<context>
    <name>tabard::TeamsPanel</name>
    <message>
        <source>&amp;Add Team</source>
        <translation>&amp;Добавить команду</translation>
    </message>
    <message>
        <source>&amp;Rename Team</source>
        <translation>&amp;Переименовать команду</translation>
    </message>
    <message>
        <source>Recol&amp;our Team…</source>
        <translation>&amp;Изменить цвет команды…</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>команда %1</translation>
    </message>
    <message>
        <source>Clan keeps its shading only for colours made of 00 and FF. The Team menu has the usual six.</source>
        <translation>«Клан» сохраняет тени только для цветов из 00 и FF. Шесть обычных есть в меню «Команда».</translation>
    </message>
    <message>
        <source>There are no teams. Click + to add one.</source>
        <translation>Команд нет. Щёлкните по +, чтобы добавить.</translation>
    </message>
    <message>
        <source>Ground and Colour Blindness…</source>
        <translation>Фон и дальтонизм…</translation>
    </message>
    <message>
        <source>The rule: how masked art takes a team&apos;s colour</source>
        <translation>Правило: как рисунок под маской принимает цвет команды</translation>
    </message>
    <message>
        <source>Nothing is masked yet. Press Shift+K and click the part that should take the team&apos;s colour.</source>
        <translation>Маски пока нет. Нажмите Shift+K и щёлкните часть, которая должна принять цвет команды.</translation>
    </message>
    <message>
        <source>As a colour-blind player sees them.</source>
        <translation>Так их видит дальтоник.</translation>
    </message>
</context>
<context>
    <name>tabard::TextDialog</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Жирный</translation>
    </message>
</context>
<context>
    <name>tabard::TileDialogs</name>
    <message>
        <source>Tile %1, %2 ms</source>
        <translation>Тайл %1, %2 мс</translation>
    </message>
    <message>
        <source>Click a tile to add it as a frame</source>
        <translation>Щёлкните по тайлу, чтобы добавить кадр</translation>
    </message>
    <message>
        <source>The frames. Drag one to move it</source>
        <translation>Кадры. Перетащите кадр, чтобы переставить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove the selected frames</source>
        <translation>Удалить выбранные кадры</translation>
    </message>
    <message>
        <source>How long the selected frames show, and new ones</source>
        <translation>Длительность выбранных и новых кадров</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Click tiles to add frames. The map plays them at once.</source>
        <translation>Щёлкайте по тайлам, чтобы добавить кадры. Карта сразу их играет.</translation>
    </message>
    <message>
        <source>Drag to draw a shape; right-click one to remove it</source>
        <translation>Тяните, чтобы нарисовать форму; правый щелчок удаляет её</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Инструмент</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Move and resize</source>
        <translation>Перемещение и размер</translation>
    </message>
    <message>
        <source>Right-click a shape to remove it.</source>
        <translation>Правый щелчок удаляет форму.</translation>
    </message>
</context>
<context>
    <name>tabard::TilesPanel</name>
    <message>
        <source>Which of the map&apos;s tilesets to show</source>
        <translation>Какой из наборов карты показывать</translation>
    </message>
    <message>
        <source>Drag over tiles to stamp them. Ctrl and the wheel zooms</source>
        <translation>Выделите тайлы для штампа. Ctrl и колесо меняют масштаб</translation>
    </message>
    <message>
        <source>The map has no tiles yet. Press + to add a picture of them, or one of Tiled&apos;s tilesets.</source>
        <translation>В карте пока нет тайлов. Нажмите +, чтобы добавить картинку с ними или набор Tiled.</translation>
    </message>
    <message>
        <source>The terrain that the terrain brush (T) paints</source>
        <translation>Чем рисует кисть местности (T)</translation>
    </message>
    <message>
        <source>Mark this terrain on the corners or sides of the tiles above. The right button unmarks</source>
        <translation>Отметить эту местность на углах или сторонах тайлов выше. Правая кнопка снимает отметку</translation>
    </message>
    <message>
        <source>More for this tileset and the chosen tile</source>
        <translation>Ещё для этого набора и выбранного тайла</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (не найден)</translation>
    </message>
</context>
<context>
    <name>tabard::TilesetActions</name>
    <message>
        <source>The file was not opened.</source>
        <translation>Файл не открыт.</translation>
    </message>
    <message>
        <source>Add a tileset first.</source>
        <translation>Сначала добавьте набор тайлов.</translation>
    </message>
    <message>
        <source>Add a &amp;Tileset…</source>
        <translation>Добавить &amp;набор тайлов…</translation>
    </message>
    <message>
        <source>A picture of tiles, several pictures of one tile each, or one of Tiled&apos;s tilesets.</source>
        <translation>Картинка с тайлами, несколько картинок по одному тайлу или набор Tiled.</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>Добавление набора тайлов</translation>
    </message>
    <message>
        <source>Remove the Tileset and Its Tiles</source>
        <translation>Удалить набор и его тайлы</translation>
    </message>
    <message>
        <source>Add Pictures to the Collection…</source>
        <translation>Добавить картинки в коллекцию…</translation>
    </message>
    <message>
        <source>This tileset is one picture. Make that larger to add tiles; the map will follow.</source>
        <translation>Этот набор — одна картинка. Увеличьте её, чтобы добавить тайлы; карта подстроится.</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <translation>Добавление картинок</translation>
    </message>
    <message>
        <source>Keep the Tileset in a File of Its Own…</source>
        <translation>Хранить набор в отдельном файле…</translation>
    </message>
    <message>
        <source>So that other maps can share it. It is written when the map is saved.</source>
        <translation>Чтобы им пользовались и другие карты. Он записывается при сохранении карты.</translation>
    </message>
    <message>
        <source>The Tileset&apos;s File</source>
        <translation>Файл набора тайлов</translation>
    </message>
    <message>
        <source>New Terrain…</source>
        <translation>Новая местность…</translation>
    </message>
    <message>
        <source>Then mark it on the tiles, and the terrain brush fits them together.</source>
        <translation>Затем отметьте её на тайлах, и кисть местности подберёт их друг к другу.</translation>
    </message>
    <message>
        <source>Remove the Terrain</source>
        <translation>Удалить местность</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>Сначала выберите тайл на панели «Тайлы».</translation>
    </message>
    <message>
        <source>&amp;Animate the Tile…</source>
        <translation>&amp;Анимировать тайл…</translation>
    </message>
    <message>
        <source>The Tile&apos;s &amp;Collision Shapes…</source>
        <translation>&amp;Формы столкновений тайла…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Промежуток</translation>
    </message>
    <message>
        <source>One colour is transparent</source>
        <translation>Один цвет прозрачен</translation>
    </message>
    <message>
        <source>That colour</source>
        <translation>Этот цвет</translation>
    </message>
    <message>
        <source>A new set, by corners</source>
        <translation>Новая группа, по углам</translation>
    </message>
    <message>
        <source>A new set, by sides</source>
        <translation>Новая группа, по сторонам</translation>
    </message>
    <message>
        <source>A new set, by both</source>
        <translation>Новая группа, по углам и сторонам</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Местность %1</translation>
    </message>
    <message>
        <source>Colour of its marks</source>
        <translation>Цвет отметок</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Группа %1</translation>
    </message>
</context>
<context>
    <name>tabard::TimelinePanel</name>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Кадр %1 из %2</translation>
    </message>
    <message>
        <source>How long each selected frame shows (P)</source>
        <translation>Сколько показывается каждый выбранный кадр (P)</translation>
    </message>
    <message>
        <source>Milliseconds, or exact ticks of a game</source>
        <translation>Миллисекунды или точные такты игры</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>ticks, %1 Hz</source>
        <translation>такты, %1 Гц</translation>
    </message>
    <message>
        <source>Frame Durat&amp;ion</source>
        <translation>Д&amp;лительность кадра</translation>
    </message>
</context>
<context>
    <name>tabard::TimelineView</name>
    <message>
        <source>Layers and frames</source>
        <translation>Слои и кадры</translation>
    </message>
    <message>
        <source>Drag to select. Drag a selection, or one cel by its edge, to move it; Ctrl copies cels.</source>
        <translation>Протяните, чтобы выделить. Выделенное можно перетащить, а одну ячейку — за край; с Ctrl ячейки копируются.</translation>
    </message>
    <message>
        <source>Drag a layer to move it</source>
        <translation>Перетащите слой, чтобы переставить</translation>
    </message>
</context>
<context>
    <name>tabard::ToolActions</name>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Карандаш</translation>
    </message>
    <message>
        <source>Shift-click draws a line.</source>
        <translation>Щелчок с Shift рисует линию.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Ластик</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>&amp;Пипетка</translation>
    </message>
    <message>
        <source>Or hold Alt with any tool.</source>
        <translation>Или удерживайте Alt с любым инструментом.</translation>
    </message>
    <message>
        <source>Mask a &amp;Colour</source>
        <translation>Маска по &amp;цвету</translation>
    </message>
    <message>
        <source>Click a colour to mask it in every frame. Right-click to unmask it.</source>
        <translation>Щёлкните по цвету, чтобы внести его в маску во всех кадрах. Правый щелчок убирает его из маски.</translation>
    </message>
    <message>
        <source>Paint C&amp;olours</source>
        <translation>&amp;Рисовать цветом</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Paint the Team &amp;Mask</source>
        <translation>Рисовать &amp;маску команды</translation>
    </message>
    <message>
        <source>The pencil, eraser and fill mark what takes the team&apos;s colour.</source>
        <translation>Карандаш, ластик и заливка отмечают, что примет цвет команды.</translation>
    </message>
    <message>
        <source>Team mask</source>
        <translation>Маску</translation>
    </message>
    <message>
        <source>Show the &amp;Art</source>
        <translation>Показывать р&amp;исунок</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Show the &amp;Mask</source>
        <translation>Показывать м&amp;аску</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Show &amp;Both</source>
        <translation>Показывать &amp;оба</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>&amp;Больше кисть</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>Ме&amp;ньше кисть</translation>
    </message>
    <message>
        <source>Shift makes it square; Ctrl draws from the centre.</source>
        <translation>Shift уравнивает стороны, Ctrl рисует от центра.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Распылитель</translation>
    </message>
    <message>
        <source>Dithered Gradient</source>
        <translation>Градиент с дизерингом</translation>
    </message>
    <message>
        <source>From the main colour to the second.</source>
        <translation>От основного цвета ко второму.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Shift keeps to clean slopes.</source>
        <translation>Shift держит ровный наклон.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Fills what you draw around.</source>
        <translation>Заливает то, что вы обвели.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Click each corner; Enter or a double click ends it.</source>
        <translation>Щёлкайте по вершинам; Enter или двойной щелчок завершает.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Select a &amp;Rectangle</source>
        <translation>Выделить &amp;прямоугольник</translation>
    </message>
    <message>
        <source>Select an &amp;Ellipse</source>
        <translation>Выделить &amp;эллипс</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>&amp;Лассо</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>Волшебная п&amp;алочка</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Or hold Ctrl with the pencil. Ctrl-drag copies a selection.</source>
        <translation>Или удерживайте Ctrl с карандашом. Перетаскивание с Ctrl копирует выделение.</translation>
    </message>
    <message>
        <source>Pivot, Points and Hit Boxes</source>
        <translation>Опора, точки и хитбоксы</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Or hold Space with any tool.</source>
        <translation>Или удерживайте пробел с любым инструментом.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Лупа</translation>
    </message>
    <message>
        <source>Pixel-Perfect Lines</source>
        <translation>Чистые линии</translation>
    </message>
    <message>
        <source>Takes the doubled corners out of a line of one pixel.</source>
        <translation>Убирает двойные углы из линии в один пиксель.</translation>
    </message>
    <message>
        <source>Pen Pressure Sets the Size</source>
        <translation>Нажим пера задаёт размер</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Зеркало слева направо</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Зеркало сверху вниз</translation>
    </message>
    <message>
        <source>Tile Mode</source>
        <translation>Режим плитки</translation>
    </message>
    <message>
        <source>Strokes wrap around the edges.</source>
        <translation>Штрих продолжается с другого края.</translation>
    </message>
    <message>
        <source>Square Brush</source>
        <translation>Квадратная кисть</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>Сет&amp;ка</translation>
    </message>
    <message>
        <source>Pi&amp;xel Grid</source>
        <translation>Сетка пиксе&amp;лей</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>Кал&amp;ька</translation>
    </message>
    <message>
        <source>Earlier frames show in red, later ones in blue.</source>
        <translation>Предыдущие кадры показаны красным, следующие — синим.</translation>
    </message>
    <message>
        <source>&amp;Strip View</source>
        <translation>Вид ле&amp;нтой</translation>
    </message>
    <message>
        <source>Every frame side by side, as it is exported.</source>
        <translation>Все кадры в ряд, как при экспорте.</translation>
    </message>
    <message>
        <source>Show Pivots and Boxes</source>
        <translation>Показывать опоры и хитбоксы</translation>
    </message>
    <message>
        <source>Mark &amp;Unused Entries</source>
        <translation>Отмечать &amp;неиспользуемые</translation>
    </message>
    <message>
        <source>Grid and Onion Skin Settings…</source>
        <translation>Настройки сетки и кальки…</translation>
    </message>
    <message>
        <source>Grid and Onion Skin</source>
        <translation>Сетка и калька</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Onion skin frames each way</source>
        <translation>Кадров кальки в каждую сторону</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Drag a grip at its end to move the axis.</source>
        <translation>Ось перемещается за ручку на её конце.</translation>
    </message>
    <message>
        <source>Mask a &amp;Hue</source>
        <translation>Маска по &amp;тону</translation>
    </message>
    <message>
        <source>Click a colour to mask it with its shadows and highlights, in every frame.</source>
        <translation>Щёлкните цвет, чтобы маскировать его с тенями и бликами во всех кадрах.</translation>
    </message>
</context>
<context>
    <name>tabard::ToolDriver</name>
    <message>
        <source>Only art can be masked, and this cel has none. Press A to paint colours.</source>
        <translation>Маска ложится только на рисунок, а здесь его нет. Нажмите A, чтобы рисовать цветом.</translation>
    </message>
</context>
<context>
    <name>tabard::ToolOptions</name>
    <message>
        <source>Paint</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Brush size (+ and -)</source>
        <translation>Размер кисти (+ и -)</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>Смежные</translation>
    </message>
    <message>
        <source>Click masks a colour in every frame; right-click unmasks.</source>
        <translation>Щелчок — цвет в маску во всех кадрах, правый — из маски.</translation>
    </message>
    <message>
        <source>Click takes the main colour; right-click the second.</source>
        <translation>Щелчок берёт основной цвет, правый — второй.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Fill the shape as well as outlining it</source>
        <translation>Не только обвести фигуру, но и залить её</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Круговой</translation>
    </message>
    <message>
        <source>Spread from the point pressed</source>
        <translation>Расходится от точки нажатия</translation>
    </message>
    <message>
        <source>Take only the pixels joined to the one clicked</source>
        <translation>Брать только пиксели, связанные с выбранным</translation>
    </message>
    <message>
        <source>Tolerance: how far a channel may be from the colour clicked</source>
        <translation>Допуск: насколько канал может отличаться от выбранного цвета</translation>
    </message>
    <message>
        <source>Ink. Shade steps along the entries selected in the palette; the right button steps back</source>
        <translation>Чернила. «Тени» сдвигают цвет по выделенным в палитре; правая кнопка — назад</translation>
    </message>
    <message>
        <source>Normal ink</source>
        <translation>Обычные</translation>
    </message>
    <message>
        <source>Alpha blend</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Lock alpha</source>
        <translation>По рисунку</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Тени</translation>
    </message>
    <message>
        <source>Opacity, from 0 to 255</source>
        <translation>Непрозрачность, от 0 до 255</translation>
    </message>
    <message>
        <source>How pixels are turned and scaled</source>
        <translation>Как пиксели поворачиваются и масштабируются</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Ближайший</translation>
    </message>
    <message>
        <source>What to put on the selected frames</source>
        <translation>Что поставить на выбранные кадры</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Опора</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Hit box</source>
        <translation>Хитбокс</translation>
    </message>
    <message>
        <source>The name that the game knows it by</source>
        <translation>Имя, под которым это знает игра</translation>
    </message>
    <message>
        <source>name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>Click where the text should start.</source>
        <translation>Щёлкните там, где начнётся текст.</translation>
    </message>
    <message>
        <source>Right-click removes one.</source>
        <translation>Правый щелчок удаляет.</translation>
    </message>
    <message>
        <source>Drag a handle to scale, or beside a corner to turn.</source>
        <translation>Тяните маркер для масштаба, рядом с углом — для поворота.</translation>
    </message>
    <message>
        <source>Click zooms in; right-click zooms out.</source>
        <translation>Щелчок увеличивает, правый — уменьшает.</translation>
    </message>
    <message>
        <source>Shift adds; the right button subtracts.</source>
        <translation>Shift добавляет, правая кнопка вычитает.</translation>
    </message>
    <message>
        <source>Drag over a ramp in the palette to stay within it.</source>
        <translation>Выделите градацию в палитре, чтобы не выйти за неё.</translation>
    </message>
    <message>
        <source>Coverage: how much of the team&apos;s colour the pixels take</source>
        <translation>Покрытие: какую долю цвета команды принимают пиксели</translation>
    </message>
    <message>
        <source>Click masks a colour with its shades; right-click unmasks.</source>
        <translation>Щелчок маскирует цвет с оттенками; правый — снимает маску.</translation>
    </message>
</context>
<context>
    <name>tabard::Units</name>
    <message>
        <source>%1 B</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>%L1 KiB</source>
        <translation>%L1 КиБ</translation>
    </message>
    <message>
        <source>%L1 MiB</source>
        <translation>%L1 МиБ</translation>
    </message>
</context>
<context>
    <name>tabard::Workspace</name>
    <message>
        <source>The last edit is still being made. Wait for it, or press Esc to cancel it.</source>
        <translation>Предыдущая правка ещё выполняется. Подождите или нажмите Esc, чтобы отменить её.</translation>
    </message>
</context>
</TS>
