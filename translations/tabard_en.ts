<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>tabard::ExportDialog</name>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Exported %n file to %1</numerusform>
            <numerusform>Exported %n files to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each picture is %1×%2. %n file(s), %3: %4</source>
        <translation>
            <numerusform>Each picture is %1×%2. %n file, %3: %4</numerusform>
            <numerusform>Each picture is %1×%2. %n files, %3: %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tabard::ImportDialog</name>
    <message numerus="yes">
        <source>%n frame(s) of %1×%2, %3.</source>
        <translation>
            <numerusform>%n frame of %1×%2, %3.</numerusform>
            <numerusform>%n frames of %1×%2, %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tabard::PaletteActions</name>
    <message numerus="yes">
        <source>First drag over at least %n palette entries.</source>
        <translation>
            <numerusform>First select a palette entry.</numerusform>
            <numerusform>First drag over at least %n palette entries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tabard::PictureExportDialog</name>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform>Exported %n file to %1</numerusform>
            <numerusform>Exported %n files to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tabard::ProjectPanel</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
</context>
</TS>
