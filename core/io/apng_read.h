#pragma once

#include "core/io/sheet_import.h"

namespace tabard {

/// Whether it is a PNG of more than one frame.
bool isApng(ByteSpan bytes);

/// The frames as a viewer shows them. It is indexed if the file is, and each frame replaces the whole
/// picture.
Result<Imported> decodeApng(ByteSpan bytes, const Message::Translate& translate);

} // namespace tabard
