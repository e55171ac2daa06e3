// Small files that people type, however their editor saved them.
#pragma once

#include "base/files.h"

// Gives UTF-8 with "\n" line ends and no byte-order mark. UTF-16 is converted if it has its mark; any
// other file with a NUL in it is refused. A pipe will do for a file.
bool text_file_read(const char *path, size_t size_limit, Blob *text, Error *error);
