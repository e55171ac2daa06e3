// What a folder holds.
#pragma once

#include "base/error.h"

// False stops the walk.
typedef bool FolderVisitor(const char *path, const char *name, void *context);

// Each entry that is not hidden, in the order of their names. A missing folder is an empty one.
bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error);
