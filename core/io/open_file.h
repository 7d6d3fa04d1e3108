#pragma once

#include "core/io/file.h"
#include "core/io/sheet_import.h"
#include "core/surface/surface.h"

namespace tabard {

/// A .tabard file, a picture that has yet to be cut into frames, or a sprite from another program's file.
using Opened = std::variant<SpritePtr, PicturePtr, Imported>;

/// What such files are usually called, for listing them without reading each.
inline constexpr std::array<std::string_view, 18> artExtensions{
    ".tabard", ".tmx",  ".tmj", ".tsx", ".tsj", ".tx",  ".tj",  ".aseprite", ".ase",
    ".png",    ".apng", ".bmp", ".gif", ".tga", ".pcx", ".jpg", ".jpeg",     ".psd"};

/// Whether it starts like a kind of file that can be opened.
bool isOpenable(ByteSpan bytes);

/// The kind of file is known by its content, never by its name.
Result<Opened> decodeFile(ByteSpan bytes, const Message::Translate& translate = {});
Result<Opened> openFile(const Path& path, const Message::Translate& translate = {});

} // namespace tabard
