<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>tabard::ExportDialog</name>
    <message numerus="yes">
        <source>%n file(s) of %1×%2, %3: %4</source>
        <translation>
            <numerusform>%n file of %1×%2, %3: %4</numerusform>
            <numerusform>%n files of %1×%2, %3: %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Exported %n file to %1</numerusform>
            <numerusform>Exported %n files to %1</numerusform>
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
</TS>
