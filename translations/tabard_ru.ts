<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColourPicker</name>
    <message>
        <source>Saturation and brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RRGGBB, RRGGBBAA, or a name such as fuchsia</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DisplaySettings</name>
    <message>
        <source>Each row is rounded up to a multiple of this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to each row after rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour behind the sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear, or black in a format without alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the display is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the figures under the display are updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure every</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DocumentTabs</name>
    <message>
        <source>Open sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved as a Tabard file yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>What the files will hold. The wheel zooms, and dragging pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pictures to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team whose colours the strip has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame, or one animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer frames in a row make a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth and channel layout of the pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write. A team&apos;s name or _mask is added to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File t&amp;ype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pixel format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames in a &amp;row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One strip for each team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite and grey mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-bit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of %1×%2, %3: %4</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tabard sprite, or a PNG or BMP strip or sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites and pictures (*.tabard *.png *.bmp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soldier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabard sprites (*.tabard)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sprite was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Click a colour to make it the key. The wheel zooms, and dragging pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour &amp;key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one colour transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour that is transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip &amp;empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells with nothing in them do not become frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each &amp;row is an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row becomes a tag, which plays by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each frame shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the files mark the parts that take the team&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Mask…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of the same size: grey where masked, black elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First index of the team&apos;s ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last index of the team&apos;s ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the grid in the picture, with this colour key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;One Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not cut the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or click the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet: I will paint it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a grey mask picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a run of palette indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of %1×%2, %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>indexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>there is no team “%1” among [%2]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no pixel has the colour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tag “%1” among [%2]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1x%2, but the first frame is %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its width of %1 does not divide evenly by the frame count, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a sprite already, so it cannot be cut, keyed or joined like a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an input, and is not overwritten; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no frame %1: they are numbered 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in .tabard, .png, .bmp or .raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame lasts from 1 to %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette is full: it holds 256 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a team needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a team called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the limit on teams is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask a Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the BMP header is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the BMP&apos;s colour masks are damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a BMP of %1 bits with compression %2 is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its picture is not valid base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its picture is not of the stated size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses index %1, which the palette lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its mask uses region %1, which is not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is %1x%2, but the sprite is %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask pixels lifted to grey 8, so that they still show at 16 bits: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>palette ramps need an indexed picture, and this one has no palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team indices %1-%2 are not in the palette, whose last index is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system error “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list with a length from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a colour such as #C86432</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Tabard file, a PNG or a BMP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a PNG or BMP picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .bmp or .raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PNG is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear pixels are index %1, the colour key %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear pixels are the colour key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opaque pixels moved by one step so as not to match the key: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels whose alpha this format cannot hold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The art and teams need more than 256 colours, so similar ones are merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is masked, so every team looks the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture holds the art alone, without the team mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that uses a grey mask shows the clan rule; this sprite is previewed with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet is too large with %1 in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sprite has no teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clan convention needs a mask picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clan greys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art to the right of the last whole cell, or below it, is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no whole cell of %1x%2 fits the picture, which is %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1 already has a cel in this layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is JSON, but not a Tabard file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Tabard; this one reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a “%1”, not a sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not valid JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a number that is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture of %1x%2 has no pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 is past the limit of %3 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 is past the limit of %3 pixels a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame count, %1, is past the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the contents are past the limit of 2 GiB a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is open in another tab; close that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer Visibility</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewDialog</name>
    <message>
        <source>New Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How pixels are stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGBA: any colour, with alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexed: a palette of up to 256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PalettePanel</name>
    <message>
        <source>Click for the main colour, right-click for the second, double-click to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main colour, for the left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second colour, for the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;wap Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Colour to Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Palette Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Palette Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a colour below and press + to keep it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painting with the nearest entry. Press + to add this colour.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewPanel</name>
    <message>
        <source>Emulated display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second, time to clear and draw, bytes in a row, and memory of the back buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play in the Pre&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When paused, the preview and the teams show the frame being edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Screensho&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the back buffer as a BMP at its own depth, in the sprite&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-Bit Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel format: the channels from the top bit down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which teams the display shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution: choose one, or type any as WxH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom. The wheel zooms too, and dragging pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Display Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row alignment, padding, background and refresh rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screenshot saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screenshot was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pitch %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>This file exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files exist. Replace them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShellActions</name>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Tabard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tabard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sprite editor for team colours and old pixel formats.
Free under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector instructions: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlicingForm</name>
    <message>
        <source>Frames in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels to the left of the first frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels above the first frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels between columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels between rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Open the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: a soldier with idle, walk and attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a unit once, mask its colours, and see every team in your game&apos;s own pixel format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Open a PNG or BMP strip, or drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Working. Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team %1 %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamEditor</name>
    <message>
        <source>The team&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team&apos;s name (F2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team&apos;s ramp. Double-click a step to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How bright the masked parts are, in every team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the brightness and the ramp to the masked art as it changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamGrid</name>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamsPanel</name>
    <message>
        <source>&amp;Shade Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the art&apos;s shading and highlights in any colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lan Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The art&apos;s grey level AND the team&apos;s colour, as with a classic grey mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ram&amp;p Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shade of the art becomes the same step of the team&apos;s ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recol&amp;our Team…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the Rule&apos;s Usual Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no teams. Press + to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is masked yet. Press K and click each colour that should take the team&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clan keeps its shading only for colours made of 00 and FF. The Team menu has the usual six.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>How long this frame shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play on the Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Empty Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dele&amp;te Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide or Show Layer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Layers and frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolActions</name>
    <message>
        <source>&amp;Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift-click draws a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or hold Alt with any tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask a &amp;Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a colour to mask it in every frame. Right-click to unmask it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint C&amp;olours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the Team &amp;Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pencil, eraser and fill mark what takes the team&apos;s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolDriver</name>
    <message>
        <source>This layer is hidden. Click its eye in the timeline to paint on it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size (+ and -)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill only the pixels joined to the one clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click masks a colour in every frame; right-click unmasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click takes the main colour; right-click the second.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The last edit is still being made. Wait for it, or press Esc to cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Open the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites, strips or sheets to open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
