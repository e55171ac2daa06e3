// A password from a file, so that it shows in no list of processes.
#pragma once

#include "base/error.h"

enum { PASSWORD_FILE_MAX_BYTES = 256 };

typedef struct {
    char text[PASSWORD_FILE_MAX_BYTES + 1];
} Password;

// The file's one line, without its line end or byte-order mark; spaces count. An empty or overlong password
// is refused, and so is a second line. No error quotes the file.
bool password_read(const char *path, Password *password, Error *error);
